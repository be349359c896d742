package io.howdah.format.parquet;

import io.howdah.format.RowGroupFilter;
import io.howdah.format.Statistics;
import io.howdah.type.DataType;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** A Parquet file, as its footer describes it. Damage shows as any exception. */
public final class ParquetFile {
  private final FSDataInputStream in;
  private final long length;
  private final Footer footer;
  private final RowGroupFilter filter;

  /** The caller closes the stream. */
  public ParquetFile(FSDataInputStream in, long length) throws IOException {
    this(in, length, RowGroupFilter.none());
  }

  /** The same, for a reader that leaves out the row groups that a filter skips. */
  ParquetFile(FSDataInputStream in, long length, RowGroupFilter filter) throws IOException {
    this.filter = filter;
    this.in = in;
    this.length = length;
    footer = new Footer(in, length, filter::judges);
  }

  /** The top-level fields, including those that cannot be read. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (SchemaNode field : footer.fields) {
      names.add(field.name());
    }
    return names;
  }

  /** A field that cannot be read is untyped. */
  public List<DataType> types() {
    List<DataType> types = new ArrayList<>();
    for (int field = 0; field < footer.fields.size(); field++) {
      types.add(refusal(field) == null ? footer.fields.get(field).field().type : DataType.UNTYPED);
    }
    return types;
  }

  /** The names of the columns that cannot be read, each with words that follow it to say why. */
  public Map<String, String> unreadable() {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (int field = 0; field < footer.fields.size(); field++) {
      String refusal = refusal(field);
      if (refusal != null) {
        reasons.put(footer.fields.get(field).name(), refusal);
      }
    }
    return reasons;
  }

  public long largestGroupBytes() {
    long largest = 0;
    for (RowGroup group : footer.groups) {
      largest = Math.max(largest, group.bytes());
    }
    return largest;
  }

  /**
   * Reads the row groups whose middle lies in a range of bytes.
   *
   * @param fields the positions of the columns to read, none of them unreadable
   * @param capacity the most rows in a batch
   * @param zone whose clocks show the instants for which the file records no zone
   */
  public ParquetReader reader(long start, long end, int[] fields, int capacity, ZoneId zone) {
    List<RowGroup> groups = new ArrayList<>();
    for (RowGroup group : footer.groups) {
      long middle = group.middle(length);
      if (start <= middle
          && middle < end
          && !filter.skips(group.rows(), field -> statistics(group, field, zone))) {
        groups.add(group);
      }
    }
    PageDecompressor decompressor = new PageDecompressor();
    ColumnScan[] scans = new ColumnScan[fields.length];
    for (int i = 0; i < fields.length; i++) {
      Field field = footer.fields.get(fields[i]).field();
      Converter converter = Converter.of(field, footer.provenance().clock(field.type, zone));
      Pages pages = new Pages(in, length, fields.length, decompressor);
      scans[i] = new ColumnScan(converter, pages, capacity);
    }
    return new ParquetReader(footer, groups, fields, scans, capacity);
  }

  private Statistics statistics(RowGroup group, int position, ZoneId zone) {
    ChunkStatistics recorded = footer.chunk(group, position).statistics();
    if (recorded == null) {
      return Statistics.UNKNOWN;
    }
    Field field = footer.fields.get(position).field();
    Provenance writer = footer.provenance();
    boolean ordered = footer.isInTypeOrder(position) && writer.ordersRightly();
    return recorded.proven(field, writer.clock(field.type, zone), group.rows(), ordered);
  }

  private @Nullable String refusal(int field) {
    SchemaNode node = footer.fields.get(field);
    String refusal = node.refusal();
    for (int i = 0; refusal == null && i < footer.groups.size(); i++) {
      refusal = footer.chunk(footer.groups.get(i), field).refusal();
    }
    return refusal == null ? unknownZone(node.field().type) : refusal;
  }

  private @Nullable String unknownZone(DataType type) {
    try {
      footer.provenance().clock(type, ZoneOffset.UTC);
      return null;
    } catch (DateTimeException e) {
      return "is in a time zone that this Java does not know (" + e.getMessage() + ")";
    }
  }
}
