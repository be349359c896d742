package io.howdah.operator;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.error.Hints;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which columns of a row make an entry's key, and which its value. The rest are dropped. */
public final class Layout {
  private final int[] keyColumns;
  private final int[] valueColumns;
  private final ByteSink bytes = new ByteSink();
  private final ByteSource source = new ByteSource();
  private final Entry entry = new Entry();

  public Layout(int[] keyColumns, int[] valueColumns) {
    this.keyColumns = keyColumns;
    this.valueColumns = valueColumns;
  }

  /** The key columns, and as the value those wanted columns that are not among them. */
  public static Layout keyed(int[] keyColumns, BitSet wanted) {
    BitSet others = (BitSet) wanted.clone();
    Arrays.stream(keyColumns).forEach(others::clear);
    return new Layout(keyColumns, others.stream().toArray());
  }

  /** The wanted columns and the given ones. */
  public static BitSet including(BitSet wanted, int... columns) {
    BitSet all = (BitSet) wanted.clone();
    Arrays.stream(columns).forEach(all::set);
    return all;
  }

  /** Shows some columns of a row in a message, as in {@code id = '7', city is null}. */
  public static String describe(Schema schema, Row row, int[] columns) {
    List<String> fields = new ArrayList<>();
    for (int column : columns) {
      String value = row.text(column);
      fields.add(
          schema.column(column).name() + (value == null ? " is null" : " = " + Hints.quote(value)));
    }
    return Hints.list(fields);
  }

  public int[] valueColumns() {
    return valueColumns;
  }

  /** The row as an entry, until the next call. */
  public Entry encode(Row row) {
    int keyLength = write(row);
    return entry.at(bytes, keyLength);
  }

  /** The same, with a number after the value's columns. */
  public Entry encode(Row row, long number) {
    int keyLength = write(row);
    bytes.putVarint(number);
    return entry.at(bytes, keyLength);
  }

  /** Points the row's columns into the entry, and gives the position after them. */
  public ByteSource decode(Entry from, Row row) {
    from.key(source).readFields(row, keyColumns);
    source.readFields(row, valueColumns);
    return source;
  }

  /** Where to send entries so that their rows reach a sink. */
  public EntrySink decodingInto(RowSink out, Schema schema) {
    Row row = new Row(schema.width());
    return from -> {
      decode(from, row);
      out.accept(row);
    };
  }

  private int write(Row row) {
    bytes.clear();
    bytes.putFields(row, keyColumns);
    int keyLength = bytes.size();
    bytes.putFields(row, valueColumns);
    return keyLength;
  }
}
