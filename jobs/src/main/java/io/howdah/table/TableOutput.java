package io.howdah.table;

import io.howdah.json.Json;
import io.howdah.row.Schema;
import io.howdah.step.Output;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Writes the part files of one output, in its format. */
public final class TableOutput {
  private static final long LITTLE_MEMORY = 8 << 20;

  private final String format;
  private final Schema schema;
  private final Format.Writing writing;

  /** Refuses a table that the output's options cannot hold. */
  public TableOutput(Output output, Schema schema) {
    this.schema = schema;
    format = output.text().format();
    writing = Format.named(format).writing(output, schema);
  }

  /** Creates or replaces the file whose name is the base name and the format's extension. */
  public RowWriter create(Configuration configuration, Path folder, String baseName)
      throws IOException {
    return create(configuration, folder, baseName, LITTLE_MEMORY);
  }

  /** The same, for a writer that may hold back so many bytes of rows to store them together. */
  public RowWriter create(Configuration configuration, Path folder, String baseName, long memory)
      throws IOException {
    Path file = new Path(folder, baseName + writing.extension());
    return writing.open(file.getFileSystem(configuration).create(file), memory);
  }

  /** What the manifest records, so that the folder is read back exactly. */
  public Json describe() {
    return Published.describe(format, writing.settings(), schema);
  }
}
