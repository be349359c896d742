package io.howdah.table;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchWriter;
import io.howdah.error.BadValueException;
import io.howdah.expression.Casts;
import io.howdah.expression.kernel.Projector;
import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import io.howdah.format.Format;
import io.howdah.fs.Hdfs;
import io.howdah.manifest.TableDescription;
import io.howdah.pipeline.Output;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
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

  private final Output output;
  private final List<Column> given;
  private final Format format;
  private final Schema schema;
  private final Format.Writing writing;

  /** Refuses a table that the output's options cannot hold. */
  public TableOutput(Output output, Schema columns) {
    TableOptions.OUTPUT.check(output.options());
    this.output = output;
    given = columns.columns();
    output.types().requireFitting(columns, "output " + output.name());
    schema = output.types().applyTo(columns);
    format = Formats.chosenBy(output.options());
    writing = format.writing(output, schema);
  }

  /** Creates or replaces the file whose name is the base name and the format's extension. */
  public BatchWriter create(Configuration configuration, Path folder, String baseName)
      throws IOException {
    return create(
        configuration,
        new Path(folder, fileName(baseName)),
        LITTLE_MEMORY,
        Batch.capacityFor(given.size()),
        new CRC32());
  }

  /**
   * Creates or replaces a file.
   *
   * @param memory how many bytes of rows the writer may hold back, to store them together
   * @param checksum sees every byte, which saves reading the file again for its manifest
   */
  public BatchWriter create(
      Configuration configuration, Path path, long memory, int capacity, Checksum checksum)
      throws IOException {
    OutputStream out = new CheckedOutputStream(createDurable(configuration, path), checksum);
    BatchWriter file = writing.open(new FSDataOutputStream(out, null), memory, capacity);
    List<Column> columns = Column.numbered(given);
    List<Expression> values = columns.stream().map(this::stored).collect(toList());
    Projector declared =
        new Projector(
            columns,
            values,
            capacity,
            (row, misfit) -> {
              throw misfit;
            });
    return file.behind(
        batch -> {
          try {
            declared.apply(batch, file);
          } catch (BadValueException misfit) {
            // Not a bad row of the input: bad-rows must not set it aside.
            throw misfit.in("output " + output.name()).failRun();
          }
        });
  }

  public String fileName(String baseName) {
    return baseName + writing.extension();
  }

  private Expression stored(Column column) {
    DataType declared = output.types().of(column.name());
    return declared == null
        ? Expression.of(column)
        : Casts.of(column, declared, Conversion.DECLARED);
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
  public TableDescription describe() {
    return TableDescription.of(format.name(), writing.settings(), schema);
  }
}
