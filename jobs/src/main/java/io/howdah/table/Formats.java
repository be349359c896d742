package io.howdah.table;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.format.FileHead;
import io.howdah.format.ForeignFiles;
import io.howdah.format.Format;
import io.howdah.format.ListedFile;
import io.howdah.format.parquet.ParquetFormat;
import io.howdah.format.parquet.ParquetLibrary;
import io.howdah.format.text.TextFormat;
import io.howdah.fs.StoredFile;
import io.howdah.manifest.Published;
import io.howdah.pipeline.Input;
import io.howdah.stream.CachedStart;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/**
 * The formats by name. A format's classes, and so its library's, are loaded only when it is used.
 */
final class Formats {
  private Formats() {}

  /** The format that a {@code format} option, a manifest or a file's head names. */
  static Format named(String name) {
    switch (name) {
      case "csv":
      case "hive":
        return new TextFormat();
      case ParquetLibrary.FORMAT:
        return new ParquetFormat();
      default:
        throw new RunException(
            "This Howdah does not know the format "
                + Hints.quote(name)
                + "\n  fix: upgrade Howdah");
    }
  }

  /**
   * A file is what its manifest says, or else what its first bytes show, or else what its input
   * says.
   */
  static FileHead readHead(Configuration configuration, Input input, ListedFile file)
      throws IOException {
    Published published = file.published();
    CachedStart start = new CachedStart(new StoredFile(configuration, file.path()));
    String name =
        published != null
            ? published.format()
            : ForeignFiles.isParquet(start.signature())
                ? ParquetLibrary.FORMAT
                : input.text().format();
    return named(name).readHead(configuration, input, file, start);
  }
}
