package io.howdah.operator.rank;

import io.howdah.batch.Batch;
import io.howdah.batch.Slots;
import io.howdah.block.Entry;
import io.howdah.block.EntryOrder;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import io.howdah.logical.Ordering;
import io.howdah.logical.RankNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.RowPacker;
import java.util.Arrays;

/**
 * Rows as entries that can be put in an ORDER without decoding them. The value is the order's key
 * and then the carried columns, of which those that break ties come first.
 */
public final class Ranking implements EntryOrder {
  private static final int SEED = -2;

  public final RowPacker packer;

  private final Ordering ordering;

  private final int[] orderColumns;
  private final ByteSink orderKey = new ByteSink();
  private final ByteSource first = new ByteSource();
  private final ByteSource second = new ByteSource();
  private final TieBreaker[] tieBreakers;

  public Ranking(RankNode node) {
    this(node.ordering());
  }

  public Ranking(Ordering ordering) {
    this.ordering = ordering;
    packer = new RowPacker(ordering.input, ordering.keys, new Rank(), ordering.carried);
    orderColumns = ordering.input.positions(ordering.orderColumns());
    tieBreakers =
        ordering.tieBreakers.stream()
            .map(column -> new TieBreaker(column.type()))
            .toArray(TieBreaker[]::new);
  }

  /** Points a source at the fields of an entry's {@linkplain Ordering#carried carried} columns. */
  public static ByteSource carried(Entry entry, ByteSource source) {
    source.skip(entry.value(source).readLength());
    return source;
  }

  /** The start of an entry's order key. */
  static byte[] orderKey(Entry entry, int mostBytes) {
    ByteSource value = entry.value(new ByteSource());
    int length = Math.min(value.readLength(), mostBytes);
    return Arrays.copyOfRange(value.buffer(), value.position(), value.position() + length);
  }

  /** A row's order key, until the next is made. */
  public ByteSink orderKey(Batch batch, int row) {
    orderKey.clear();
    for (int i = 0; i < orderColumns.length; i++) {
      batch.column(orderColumns[i]).writeOrderKey(row, ordering.order.get(i).descending, orderKey);
    }
    return orderKey;
  }

  /** Where to send entries so that they come out as rows. */
  public EntrySink unpackingInto(Emitter out) {
    Emitter.Fields ofKey = out.fields(ordering.keys);
    Emitter.Fields ofValue = out.fields(ordering.carried);
    return entry -> {
      ByteSource fields = out.retain(entry);
      ofKey.unpack(fields);
      fields.skip(fields.readLength());
      ofValue.unpack(fields);
      out.endRow();
    };
  }

  /** Keys need only lie together, so their hashes order them. */
  @Override
  public long prefix(Entry of) {
    return ordering.keys.isEmpty() ? wordOfOrderKey(of, 0) : of.hash(SEED);
  }

  @Override
  public long prefix(Entry of, int depth) {
    return wordOfOrderKey(of, ordering.keys.isEmpty() ? depth : depth - 1);
  }

  private long wordOfOrderKey(Entry of, int word) {
    int length = of.value(first).readLength();
    int skipped = Math.min(length, word * Long.BYTES);
    return Bytes.prefix(first.buffer(), first.position() + skipped, length - skipped);
  }

  @Override
  public int compare(Entry left, Entry right) {
    if (left.hasKey(right.buffer(), right.keyStart(), right.keyLength())) {
      return compareRanks(left, right);
    }
    int order = Long.compare(prefix(left), prefix(right));
    left.key(first);
    right.key(second);
    return order != 0 ? order : compareNext(first, left.keyLength(), second, right.keyLength());
  }

  /** Orders two entries that have the same key. */
  public int compareRanks(Entry left, Entry right) {
    return compareValues(left.value(first), right.value(second));
  }

  /** The same for the starts of their values. */
  public int compareValues(ByteSource left, ByteSource right) {
    int order = compareNext(left, left.readLength(), right, right.readLength());
    for (int i = 0; order == 0 && i < tieBreakers.length; i++) {
      order = tieBreakers[i].compare(left, right);
    }
    return order;
  }

  /** Orders an entry by its order key alone. */
  int compareOrderKey(Entry left, byte[] key) {
    second.at(key, 0);
    return compareNext(first, left.value(first).readLength(), second, key.length);
  }

  private static int compareNext(
      ByteSource first, int firstLength, ByteSource second, int secondLength) {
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

  /** An order key, after its length. */
  private final class Rank implements RowPacker.Lead {
    private int[] starts = {};

    @Override
    public void write(Batch batch, int row, ByteSink value) {
      value.putVarint(orderKey(batch, row).size());
      value.put(orderKey.buffer(), 0, orderKey.size());
      orderKey.release();
    }

    @Override
    public long mostBytes(Batch batch) {
      return Short.BYTES + 2 * RowPacker.mostBytes(batch, orderColumns);
    }

    @Override
    public void writeAll(Batch batch, Slots slots) {
      starts = slots.mark(starts);
      slots.skipLengths();
      for (int i = 0; i < orderColumns.length; i++) {
        batch.column(orderColumns[i]).writeOrderKeys(ordering.order.get(i).descending, slots);
      }
      slots.putLengths(starts);
    }
  }
}
