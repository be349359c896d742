package io.howdah.table.parquet;

import static java.util.Objects.requireNonNull;

import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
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

/** Writes rows as one Parquet file, in row groups that fit a given amount of memory. */
public final class ParquetWriter implements RowSink, Closeable {
  private static final int LEAST_PAGE_BYTES = 256;
  private static final int MOST_PAGE_BYTES = 1 << 20;

  /** A dictionary's table takes several times its bytes, and is not counted as buffered. */
  private static final int PAGES_PER_COLUMN = 16;

  private static final int CHECKS_PER_GROUP = 32;

  /** Keeps long values out of the footer. */
  private static final int STATISTICS_BYTES = 256;

  private final MessageType schema;
  private final Spelling[] spellings;
  private final PageCodec codec;
  private final long groupBytes;
  private final ParquetProperties properties;
  private final ParquetFileWriter file;
  private final Span span = new Span();
  private @Nullable RowGroup group;
  private boolean insideRow;

  /**
   * @param compression a value of the {@code compress} option
   */
  public ParquetWriter(FSDataOutputStream out, Schema table, String compression, long groupBytes)
      throws IOException {
    PrimitiveType[] types =
        table.columns().stream().map(ColumnTypes::declare).toArray(PrimitiveType[]::new);
    schema = new MessageType("table", types);
    spellings = Arrays.stream(types).map(ColumnTypes::spelling).toArray(Spelling[]::new);
    codec = PageCodec.named(compression);
    this.groupBytes = groupBytes;
    properties = properties(groupBytes / table.width() / PAGES_PER_COLUMN);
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
  public void accept(Row row) throws IOException {
    if (group == null) {
      group = new RowGroup();
    }
    insideRow = true;
    group.add(row);
    insideRow = false;
    if (group.isFull()) {
      group.flush();
      group = null;
    }
  }

  @Override
  public void close() throws IOException {
    try (ParquetFileWriter closing = file) {
      if (!insideRow) {
        if (group != null) {
          group.flush();
        }
        closing.end(Collections.emptyMap());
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

  private final class RowGroup {
    private final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            codec, schema, properties.getAllocator(), properties.getColumnIndexTruncateLength());
    private final ColumnWriteStore store = properties.newColumnWriteStore(schema, pages);
    private final ColumnWriter[] columns =
        schema.getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
    private long rows;
    private long uncheckedBytes;

    void add(Row row) {
      for (int field = 0; field < columns.length; field++) {
        if (row.isNull(field)) {
          columns[field].writeNull(0, 0);
        } else {
          span.set(row.buffer(field), row.start(field), row.length(field));
          spellings[field].write(span, columns[field]);
        }
        uncheckedBytes += row.length(field) + Long.BYTES;
      }
      store.endRecord();
      rows++;
    }

    boolean isFull() {
      if (uncheckedBytes < groupBytes / CHECKS_PER_GROUP) {
        return false;
      }
      uncheckedBytes = 0;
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
