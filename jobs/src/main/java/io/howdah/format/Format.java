package io.howdah.format;

import io.howdah.batch.BatchWriter;
import io.howdah.json.Json;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.stream.CachedStart;
import io.howdah.type.Schema;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;

/** One way to store a table in files. Nothing outside this package knows which is in use. */
public interface Format {
  /** Makes the writers of one output. */
  interface Writing {
    /** With its dot. */
    String extension();

    /** What {@link #readHead} needs to read the files back exactly. */
    Json settings();

    /** The writer closes the stream, and holds back rows of about so many bytes at most. */
    BatchWriter open(FSDataOutputStream out, long memory, int capacity) throws IOException;
  }

  /** The start has the file's bytes, of which the first may have been read already. */
  FileHead readHead(Configuration configuration, Input input, ListedFile file, CachedStart start)
      throws IOException;

  /** Reads the fields at some positions among the file's own columns. */
  BatchCursor open(Reading reading, Slice slice, int[] fields) throws IOException;

  /** Refuses at once a table that the output's options cannot hold. */
  Writing writing(Output output, Schema schema);
}
