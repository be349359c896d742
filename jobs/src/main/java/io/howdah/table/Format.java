package io.howdah.table;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import io.howdah.step.Output;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;

/** One way to store a table in files. Nothing outside this package knows which is in use. */
interface Format {
  /** Makes the writers of one output. */
  interface Writing {
    /** With its dot. */
    String extension();

    /** What {@link #readHead} needs to read the files back exactly. */
    Json settings();

    /** The writer closes the stream, and holds back rows of about so many bytes at most. */
    RowWriter open(FSDataOutputStream out, long memory) throws IOException;
  }

  /** The format that a {@code format} option, a manifest or a file's layout names. */
  static Format named(String name) {
    switch (name) {
      case "csv":
      case "hive":
        return new TextFormat();
      case ParquetFormat.NAME:
        return new ParquetFormat();
      default:
        throw new RunException(
            "This Howdah does not know the format "
                + Hints.quote(name)
                + "\n  fix: upgrade Howdah");
    }
  }

  FileHead readHead(Configuration configuration, Input input, ListedFile file) throws IOException;

  RowCursor open(Reading reading, Slice slice, Projection projection) throws IOException;

  /** Refuses at once a table that the output's options cannot hold. */
  Writing writing(Output output, Schema schema);
}
