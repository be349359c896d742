package io.howdah.table;

import io.howdah.json.Json;
import io.howdah.row.Schema;
import io.howdah.step.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;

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
    return create(configuration, new Path(folder, fileName(baseName)), LITTLE_MEMORY, new CRC32());
  }

  /**
   * Creates or replaces a file.
   *
   * @param memory how many bytes of rows the writer may hold back, to store them together
   * @param checksum sees every byte, which saves reading the file again for its manifest
   */
  public RowWriter create(Configuration configuration, Path file, long memory, Checksum checksum)
      throws IOException {
    OutputStream out = new CheckedOutputStream(createDurable(configuration, file), checksum);
    return writing.open(new FSDataOutputStream(out, null), memory);
  }

  public String fileName(String baseName) {
    return baseName + writing.extension();
  }

  /** Has HDFS flush each block to its disks. Local files are flushed when they are published. */
  private static OutputStream createDurable(Configuration configuration, Path file)
      throws IOException {
    Path direct = Hdfs.unmounted(configuration, file);
    DistributedFileSystem hdfs = Hdfs.holding(configuration, direct);
    return hdfs == null
        ? file.getFileSystem(configuration).create(file)
        : hdfs.createFile(direct).overwrite(true).recursive().syncBlock().build();
  }

  /** What the manifest records, so that the folder is read back exactly. */
  public Json describe() {
    return Published.describe(format, writing.settings(), schema);
  }
}
