package io.howdah.operator;

import io.howdah.block.Entry;
import io.howdah.block.EntryOrder;
import io.howdah.block.EntrySink;
import io.howdah.expression.Binder;
import io.howdah.expression.Ordering;
import io.howdah.option.Scalar;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Bytes;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Rows as entries that can be put in an ORDER without decoding them. The value is the order's key
 * and then the other columns in name order, so that ties go to the least row.
 */
public final class Ranking implements EntryOrder {
  private static final int SEED = -2;

  private final Schema schema;
  private final int[] keyColumns;
  private final int[] otherColumns;
  private final Ordering ordering;
  private final ByteSink orderKey = new ByteSink();
  private final ByteSink bytes = new ByteSink();
  private final ByteSource first = new ByteSource();
  private final ByteSource second = new ByteSource();
  private final Entry entry = new Entry();

  public Ranking(
      Schema schema, int[] keyColumns, List<Scalar> order, Map<String, String> parameters) {
    this.schema = schema;
    this.keyColumns = keyColumns;
    ordering = new Binder(schema, parameters).ordering(order);
    otherColumns =
        Arrays.stream(Layout.keyed(keyColumns, schema.everyColumn()).valueColumns())
            .boxed()
            .sorted(Comparator.comparing(column -> Column.fold(schema.column(column).name())))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  /** The start of an entry's order key. */
  public static byte[] orderKey(Entry entry, int mostBytes) {
    ByteSource value = entry.value(new ByteSource());
    int length = Math.min(value.readLength(), mostBytes);
    return Arrays.copyOfRange(value.buffer(), value.position(), value.position() + length);
  }

  /** The row as an entry, until the next call. */
  public Entry encode(Row row) {
    orderKey.clear();
    ordering.writeKey(row, orderKey);
    bytes.clear();
    bytes.putFields(row, keyColumns);
    int keyLength = bytes.size();
    bytes.putVarint(orderKey.size());
    bytes.put(orderKey.buffer(), 0, orderKey.size());
    bytes.putFields(row, otherColumns);
    return entry.at(bytes, keyLength);
  }

  /** Where to send entries so that their rows reach a sink. */
  public EntrySink decodingInto(RowSink out) {
    Row row = new Row(schema.width());
    ByteSource source = new ByteSource();
    return from -> {
      from.key(source).readFields(row, keyColumns);
      source.skip(source.readLength());
      source.readFields(row, otherColumns);
      out.accept(row);
    };
  }

  /** Keys need only lie together, so their hashes order them. */
  @Override
  public long prefix(Entry of) {
    if (keyColumns.length > 0) {
      return of.hash(SEED);
    }
    int length = of.value(first).readLength();
    long word =
        length < Long.BYTES
            ? Bytes.partialWord(first.buffer(), first.position(), length)
            : Bytes.word(first.buffer(), first.position());
    return Long.reverseBytes(word) + Long.MIN_VALUE;
  }

  @Override
  public int compare(Entry left, Entry right) {
    if (left.hasKey(right.buffer(), right.keyStart(), right.keyLength())) {
      return compareRanks(left, right);
    }
    int order = Long.compare(prefix(left), prefix(right));
    left.key(first);
    right.key(second);
    return order != 0 ? order : compareNext(left.keyLength(), right.keyLength());
  }

  /** Orders two entries that have the same key. */
  public int compareRanks(Entry left, Entry right) {
    int order = compareNext(left.value(first).readLength(), right.value(second).readLength());
    for (int i = 0; order == 0 && i < otherColumns.length; i++) {
      order = compareFields(first.readLength() - 1, second.readLength() - 1);
    }
    return order;
  }

  /** Orders an entry by its order key alone. */
  public int compareOrderKey(Entry left, byte[] key) {
    second.at(key, 0);
    return compareNext(left.value(first).readLength(), key.length);
  }

  private int compareFields(int firstLength, int secondLength) {
    return firstLength == Row.NULL || secondLength == Row.NULL
        ? Integer.compare(firstLength, secondLength)
        : compareNext(firstLength, secondLength);
  }

  private int compareNext(int firstLength, int secondLength) {
    int order =
        Bytes.compare(
            first.buffer(),
            first.position(),
            firstLength,
            second.buffer(),
            second.position(),
            secondLength);
    first.skip(firstLength);
    second.skip(secondLength);
    return order;
  }
}
