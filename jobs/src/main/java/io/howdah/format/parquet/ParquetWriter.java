package io.howdah.format.parquet;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchWriter;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import io.howdah.type.DataType;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.factory.DefaultV1ValuesWriterFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Writes batches as one Parquet file, in row groups that fit a given amount of memory. */
public final class ParquetWriter implements BatchWriter {
  private static final int LEAST_PAGE_BYTES = 256;
  private static final int MOST_PAGE_BYTES = 1 << 20;

  /** A dictionary's table takes several times its bytes, and is not counted as buffered. */
  private static final int PAGES_PER_COLUMN = 16;

  private static final int CHECKS_PER_GROUP = 32;

  /** Keeps long values out of the footer. */
  private static final int STATISTICS_BYTES = 256;

  private final MessageType schema;
  private final Converter[] converters;
  private final PageCompressor compressor;
  private final ZoneId zone;
  private final long groupBytes;

  /** About the most that is written between two looks at the sizes of the pages and the group. */
  private final long stepBytes;

  private final ParquetProperties properties;
  private final ParquetFileWriter file;
  private @Nullable OpenGroup group;
  private boolean insideBatch;

  /**
   * @param compression a value of the {@code compress} option
   * @param zone whose clocks the values of instants and INT96 show
   */
  public ParquetWriter(
      FSDataOutputStream out,
      List<String> names,
      List<DataType> types,
      String compression,
      long groupBytes,
      ZoneId zone)
      throws IOException {
    PrimitiveType[] declared = new PrimitiveType[names.size()];
    converters = new Converter[names.size()];
    for (int i = 0; i < converters.length; i++) {
      Field field = OutputTypes.field(names.get(i), types.get(i));
      declared[i] = OutputTypes.declare(field);
      converters[i] =
          Converter.of(
              field, field.type.isInstant() ? new WallClock(zone, null) : WallClock.AS_STORED);
    }
    schema = new MessageType("table", declared);
    compressor = new PageCompressor(Compression.named(compression));
    this.zone = zone;
    this.groupBytes = groupBytes;
    stepBytes = Math.min(MOST_PAGE_BYTES, groupBytes / CHECKS_PER_GROUP);
    properties = properties(groupBytes / names.size() / PAGES_PER_COLUMN);
    file =
        new ParquetFileWriter(
            new StreamFile(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            groupBytes,
            0,
            null,
            properties);
    file.start();
  }

  /** Throws {@link BadValueException} if a value does not fit; the file is then unusable. */
  @Override
  public void accept(Batch batch) throws IOException {
    insideBatch = true;
    write(batch, 0, batch.rows().size());
    insideBatch = false;
  }

  @Override
  public void close() throws IOException {
    try (ParquetFileWriter closing = file) {
      if (!insideBatch) {
        if (group != null) {
          group.flush();
        }
        closing.end(Provenance.keysFor(zone));
      }
    }
  }

  /** Writes a range of the selection, in halves if it is too large for one step. */
  private void write(Batch batch, int from, int to) throws IOException {
    if (to - from > 1 && bytes(batch, from, to) > stepBytes) {
      int middle = (from + to) >>> 1;
      write(batch, from, middle);
      write(batch, middle, to);
    } else if (to > from) {
      if (group == null) {
        group = new OpenGroup();
      }
      group.add(batch, from, to);
      if (group.isFull()) {
        group.flush();
        group = null;
      }
    }
  }

  private static long bytes(Batch batch, int from, int to) {
    long bytes = (long) (to - from) * batch.columns().length * Long.BYTES;
    for (Vector column : batch.columns()) {
      if (column instanceof TextVector) {
        bytes += textBytes((TextVector) column, batch.rows().rows(), from, to);
      }
    }
    return bytes;
  }

  private static long textBytes(TextVector texts, int[] rows, int from, int to) {
    long bytes = 0;
    for (int i = from; i < to; i++) {
      bytes += texts.length(rows[i]);
    }
    return bytes;
  }

  private static void writeColumn(
      Converter converter, Vector vector, int[] rows, int from, int to, ColumnWriter column) {
    for (int i = from; i < to; i++) {
      if (vector.isNull(rows[i])) {
        column.writeNull(0, 0);
      } else {
        converter.write(vector, rows[i], column);
      }
    }
  }

  private static ParquetProperties properties(long share) {
    int pageBytes = (int) Math.max(LEAST_PAGE_BYTES, Math.min(MOST_PAGE_BYTES, share));
    return ParquetProperties.builder()
        .withPageSize(pageBytes)
        .withDictionaryPageSize(pageBytes)
        .withMinRowCountForPageSizeCheck(1)
        .withStatisticsTruncateLength(STATISTICS_BYTES)
        .withSizeStatisticsEnabled(false)
        .withValuesWriterFactory(new Encoders())
        .build();
  }

  /** The library's encoders, except for strings. */
  private static final class Encoders extends DefaultV1ValuesWriterFactory {
    private @Nullable ParquetProperties properties;

    @Override
    public void initialize(ParquetProperties given) {
      super.initialize(given);
      properties = given;
    }

    @Override
    public ValuesWriter newValuesWriter(ColumnDescriptor column) {
      return column.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BINARY
          ? DictionaryEncoder.whileItPays(requireNonNull(properties))
          : super.newValuesWriter(column);
    }
  }

  private final class OpenGroup {
    private final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            compressor,
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength());
    private final ColumnWriteStore store = properties.newColumnWriteStore(schema, pages);
    private final ColumnWriter[] columns =
        schema.getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
    private long rows;

    void add(Batch batch, int from, int to) {
      for (int i = 0; i < columns.length; i++) {
        writeColumn(converters[i], batch.column(i), batch.rows().rows(), from, to, columns[i]);
      }
      // The store may end a page at any of these calls; each column then has all the rows.
      for (int i = from; i < to; i++) {
        store.endRecord();
      }
      rows += to - from;
    }

    boolean isFull() {
      // Some readers count a group's rows in an int.
      return store.getBufferedSize() >= groupBytes || rows > Integer.MAX_VALUE / 2;
    }

    void flush() throws IOException {
      file.startBlock(rows);
      store.flush();
      pages.flushToFileWriter(file);
      file.endBlock();
      store.close();
      pages.close();
    }
  }
}
