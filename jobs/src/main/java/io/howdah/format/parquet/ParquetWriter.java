package io.howdah.format.parquet;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchWriter;
import io.howdah.batch.Selection;
import io.howdah.error.BadValueException;
import io.howdah.format.stored.WallClock;
import io.howdah.type.DataType;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Writes batches as one Parquet file, in row groups that fit a given amount of memory. */
final class ParquetWriter implements BatchWriter {
  private static final int LEAST_PAGE_BYTES = 4 << 10;
  private static final int MOST_PAGE_BYTES = 1 << 20;

  /**
   * Leaves most of a group's memory to packed pages: a dictionary takes several times its bytes.
   */
  private static final int PAGES_PER_COLUMN = 16;

  private static final int CHECKS_PER_GROUP = 32;

  private final MessageType schema;
  private final Converter[] converters;
  private final PageCompressor compressor;
  private final PageEncoder encoder = new PageEncoder();
  private final ZoneId zone;
  private final long groupBytes;
  private final int pageBytes;

  /** About the most that is written between two looks at the sizes of the pages and the group. */
  private final long stepBytes;

  private final ParquetProperties properties =
      ParquetProperties.builder().withStatisticsTruncateLength(PageStatistics.MOST_BYTES).build();
  private final ParquetFileWriter file;
  private @Nullable OpenGroup group;
  private Selection spare = new Selection(0);
  private boolean insideBatch;

  /**
   * @param compression a value of the {@code compress} option
   * @param zone whose clocks the values of instants and INT96 show
   */
  ParquetWriter(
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
    long share = groupBytes / names.size() / PAGES_PER_COLUMN;
    pageBytes = (int) Math.max(LEAST_PAGE_BYTES, Math.min(MOST_PAGE_BYTES, share));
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
    if (spare.rows().length < batch.capacity()) {
      spare = new Selection(batch.capacity());
    }
    write(batch);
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

  private void write(Batch batch) throws IOException {
    if (batch.rows().size() > 1 && batch.bytes() > stepBytes) {
      batch.inHalves(this::write);
    } else if (batch.rows().size() > 0) {
      if (group == null) {
        group = new OpenGroup();
      }
      group.add(batch);
      if (group.isFull()) {
        group.flush();
        group = null;
      }
    }
  }

  private final class OpenGroup {
    private final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            compressor,
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength());
    private final ChunkWriter[] chunks = new ChunkWriter[converters.length];
    private long rows;

    OpenGroup() {
      List<ColumnDescriptor> columns = schema.getColumns();
      for (int i = 0; i < chunks.length; i++) {
        ColumnDescriptor column = columns.get(i);
        chunks[i] =
            new ChunkWriter(
                converters[i],
                column.getPrimitiveType(),
                encoder,
                pages.getPageWriter(column),
                pageBytes);
      }
    }

    void add(Batch batch) throws IOException {
      for (int i = 0; i < chunks.length; i++) {
        chunks[i].add(batch.column(i), batch.rows(), spare);
      }
      rows += batch.rows().size();
    }

    boolean isFull() {
      long held = 0;
      for (ChunkWriter chunk : chunks) {
        held += chunk.heldBytes();
      }
      // Some readers count a group's rows in an int.
      return held >= groupBytes || rows > Integer.MAX_VALUE / 2;
    }

    void flush() throws IOException {
      for (ChunkWriter chunk : chunks) {
        chunk.finish();
      }
      file.startBlock(rows);
      pages.flushToFileWriter(file);
      file.endBlock();
      pages.close();
    }
  }
}
