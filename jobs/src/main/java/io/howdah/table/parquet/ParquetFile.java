package io.howdah.table.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.row.Column;
import io.howdah.row.Type;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** A Parquet file, as its footer describes it. Damage shows as any exception. */
public final class ParquetFile {
  private static final String MAGIC = "PAR1";

  /** The footer's length, then the magic bytes again. */
  private static final int TAIL_BYTES = Integer.BYTES + MAGIC.length();

  private final FSDataInputStream in;
  private final long length;
  private final ParquetMetadata footer;
  private final MessageType schema;

  /** The caller closes the stream. */
  public ParquetFile(FSDataInputStream in, long length) throws IOException {
    this.in = in;
    this.length = length;
    footer =
        new ParquetMetadataConverter()
            .readParquetMetadata(footerBytes(), ParquetMetadataConverter.NO_FILTER);
    schema = footer.getFileMetaData().getSchema();
  }

  /** The top-level fields, including those that cannot be read. */
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    for (int field = 0; field < schema.getFieldCount(); field++) {
      Spelling spelling = spelling(field);
      columns.add(
          spelling == null
              ? new Column(schema.getFieldName(field), Type.UNTYPED)
              : spelling.column());
    }
    return columns;
  }

  /** The names of the columns that cannot be read, each with words that follow it to say why. */
  public Map<String, String> unreadable() {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (int field = 0; field < schema.getFieldCount(); field++) {
      String name = schema.getFieldName(field);
      if (isNested(field)) {
        reasons.put(name, "is nested (a list, map or struct)");
      } else if (spelling(field) == null) {
        reasons.put(name, "has the type " + schema.getType(field).getLogicalTypeAnnotation());
      }
    }
    for (BlockMetaData group : footer.getBlocks()) {
      for (ColumnChunkMetaData chunk : group.getColumns()) {
        String name = chunk.getPath().toArray()[0];
        if (chunk.isEncrypted()) {
          reasons.put(name, "is encrypted");
        } else if (!PageCodec.reads(chunk.getCodec())) {
          reasons.putIfAbsent(name, "is compressed with " + chunk.getCodec());
        }
      }
    }
    return reasons;
  }

  public long largestGroupBytes() {
    return footer.getBlocks().stream().mapToLong(ParquetFile::bytes).max().orElse(0);
  }

  /**
   * The row groups whose middle lies in a range of bytes.
   *
   * @param fields the positions of the columns to read
   */
  public ParquetRows rows(long start, long end, int[] fields) {
    SortedMap<Long, BlockMetaData> groups = new TreeMap<>();
    long rowsBefore = 0;
    for (BlockMetaData group : footer.getBlocks()) {
      if (group.getRowCount() > 0 && start <= middle(group) && middle(group) < end) {
        groups.put(rowsBefore, group);
      }
      rowsBefore += group.getRowCount();
    }
    ColumnScan[] scans =
        Arrays.stream(fields)
            .mapToObj(
                field -> schema.getColumnDescription(new String[] {schema.getFieldName(field)}))
            .map(ColumnScan::new)
            .toArray(ColumnScan[]::new);
    return new ParquetRows(groups, scans, new Pages(in, fields.length));
  }

  /** Always inside the file, so that some slice takes the group whatever the footer claims. */
  private long middle(BlockMetaData group) {
    long start = plainChunks(group).mapToLong(ColumnChunkMetaData::getStartingPos).min().orElse(0);
    return Math.max(0, Math.min(length - 1, start + bytes(group) / 2));
  }

  private static long bytes(BlockMetaData group) {
    return plainChunks(group).mapToLong(ColumnChunkMetaData::getTotalSize).sum();
  }

  /** Even the place and size of an encrypted chunk need its key. */
  private static Stream<ColumnChunkMetaData> plainChunks(BlockMetaData group) {
    return group.getColumns().stream().filter(chunk -> !chunk.isEncrypted());
  }

  private boolean isNested(int field) {
    return !schema.getType(field).isPrimitive()
        || schema.getType(field).isRepetition(Repetition.REPEATED);
  }

  private @Nullable Spelling spelling(int field) {
    return isNested(field) ? null : ColumnTypes.spelling(schema.getType(field).asPrimitiveType());
  }

  private InputStream footerBytes() throws IOException {
    byte[] tail = new byte[TAIL_BYTES];
    if (length > TAIL_BYTES) {
      in.readFully(length - TAIL_BYTES, tail);
    }
    int size = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (!new String(tail, Integer.BYTES, MAGIC.length(), UTF_8).equals(MAGIC)
        || size < 0
        || size > length - TAIL_BYTES) {
      throw new IOException("it does not end with a footer");
    }
    in.seek(length - TAIL_BYTES - size);
    return new BufferedInputStream(in);
  }
}
