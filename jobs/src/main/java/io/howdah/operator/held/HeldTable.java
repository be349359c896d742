package io.howdah.operator.held;

import static java.util.stream.Collectors.toList;

import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a held side by key. Once built it never changes, so tasks may share it.
 *
 * <p>A row lies in a page as a header, its key and its other fields, and is known by its address.
 * The header has the next row with the same key, the next key with the same bit, and the row's
 * number; until the table is built, it has the key's code and the row's length instead.
 */
public final class HeldTable {
  /** The most that a table may take, as addresses are ints. */
  public static final long MOST_BYTES = 1 << 30;

  /**
   * What a row takes beyond its fields: its header, its slot, its share of the bits, and two ints
   * while it is indexed.
   */
  public static final int OVERHEAD_BYTES = 28;

  /** So few rows are fetched and used before the processor forgets where their pages are. */
  static final int RUN = 64;

  static final int NONE = -1;
  static final int HEADER_BYTES = 12;
  private static final int OFFSET_BITS = 20;

  /**
   * Each lookup reads its page's length, so pages should be few. With its header, one fills a
   * collector's region.
   */
  static final int PAGE_BYTES = (1 << OFFSET_BITS) - 64;

  private static final int NEXT_ROW = 0;
  private static final int NEXT_KEY = 4;
  private static final int NUMBER = 8;

  final KeyBits bits;

  /** Only for an as-of join. */
  final @Nullable Timelines timelines;

  private final byte[][] pages;
  private final int[] slots;
  private final int keyFields;

  private final int rows;
  private final int repeat;

  /** The rows are numbered in the order of the pieces. */
  public HeldTable(List<HeldRows> pieces, JoinNode join, int threads) throws IOException {
    List<ByteSink> filled =
        pieces.stream().flatMap(piece -> piece.pages.stream()).collect(toList());
    keyFields = join.keys.size();
    pages = filled.stream().map(ByteSink::buffer).toArray(byte[][]::new);
    rows = pieces.stream().mapToInt(piece -> piece.count).sum();
    bits =
        KeyBits.of(
            rows,
            pieces.stream().allMatch(piece -> piece.exact),
            pieces.stream().mapToLong(piece -> piece.least).min().orElse(0),
            pieces.stream().mapToLong(piece -> piece.most).max().orElse(0));
    Indexing indexing = new Indexing(this, filled, threads);
    slots = new int[indexing.setBits()];
    Arrays.fill(slots, NONE);
    repeat = indexing.linkRows();
    timelines =
        join.asOf() == null ? null : new Timelines(this, join.ordering(Feed.RIGHT), threads);
  }

  static void append(long code, Entry row, ByteSink page) {
    int at = page.size();
    page.reserve(HEADER_BYTES + row.length());
    Bytes.putWord(page.buffer(), at, code);
    Bytes.putInt(page.buffer(), at + NUMBER, HEADER_BYTES + row.length());
    page.size(at + HEADER_BYTES);
    page.put(row.buffer(), row.keyStart(), row.length());
  }

  int rows() {
    return rows;
  }

  /** A row whose key an earlier one has, or {@link #NONE}. */
  int repeat() {
    return repeat;
  }

  /** The first row with the bit of a code, which must be set. */
  int first(long code) {
    return slots[bits.slot(code)];
  }

  /**
   * From a row on through the other keys with its bit: the first with a packed key, or {@link
   * #NONE}.
   */
  int withKey(int first, byte[] key, int start, int length) {
    int address = first;
    while (address != NONE && !hasKey(address, key, start, length)) {
      address = header(address, NEXT_KEY);
    }
    return address;
  }

  @FunctionalInterface
  interface KeyVisitor {
    void visit(int id, int firstRow);
  }

  /**
   * Shows each key in one of some equal shares of them. A key's id is its slot if it has that to
   * itself, since no row need then be read to find it, and otherwise its first row's number.
   */
  void forEachKey(int share, int shares, KeyVisitor visitor) {
    int end = (int) ((long) slots.length * (share + 1) / shares);
    for (int slot = (int) ((long) slots.length * share / shares); slot < end; slot++) {
      for (int at = slots[slot]; at != NONE; at = header(at, NEXT_KEY)) {
        visitor.visit(bits.isRanged() ? slot : number(at), at);
      }
    }
  }

  int nextRow(int address) {
    return header(address, NEXT_ROW);
  }

  /** From 0. */
  int number(int address) {
    return header(address, NUMBER);
  }

  /**
   * The numbers of some rows' held rows. This also fetches those, with cache misses that overlap.
   */
  void numbers(int[] rows, int from, int to, int[] addresses, int[] into) {
    for (int i = from; i < to; i++) {
      into[rows[i]] = number(addresses[rows[i]]);
    }
  }

  ByteSource key(int address, ByteSource source) {
    return source.at(page(address), offset(address) + HEADER_BYTES);
  }

  /** The fields after the key. */
  ByteSource values(int address, ByteSource source) {
    key(address, source);
    for (int field = 0; field < keyFields; field++) {
      source.skipField();
    }
    return source;
  }

  /** The same without an as-of join's order key. */
  ByteSource carried(int address, ByteSource source) {
    values(address, source);
    source.skip(timelines == null ? 0 : source.readLength());
    return source;
  }

  /** Before the table is built: gives the addresses of a page's rows, and their number. */
  int listRows(int page, int end, int[] addresses) {
    int count = 0;
    for (int at = 0; at < end; at += Bytes.intAt(pages[page], at + NUMBER)) {
      addresses[count++] = (page << OFFSET_BITS) + at;
    }
    return count;
  }

  /** Before the row is linked. */
  long code(int address) {
    return Bytes.word(page(address), offset(address));
  }

  /** Numbers a row and puts it into its slot. Tells whether an earlier row has its key. */
  boolean link(int address, int slot, int number) {
    int first = slots[slot];
    int same = first == NONE || bits.isRanged() ? first : withKeyOf(address, first);
    setHeader(address, NUMBER, number);
    if (same == NONE) {
      setHeader(address, NEXT_ROW, NONE);
      setHeader(address, NEXT_KEY, first);
      slots[slot] = address;
    } else {
      setHeader(address, NEXT_ROW, nextRow(same));
      setHeader(same, NEXT_ROW, address);
    }
    return same != NONE;
  }

  private int withKeyOf(int address, int first) {
    int start = offset(address) + HEADER_BYTES;
    return withKey(
        first, page(address), start, values(address, new ByteSource()).position() - start);
  }

  /** No packed key is the start of another. */
  private boolean hasKey(int address, byte[] key, int start, int length) {
    byte[] page = page(address);
    int own = offset(address) + HEADER_BYTES;
    return length <= page.length - own && Bytes.equal(page, own, key, start, length);
  }

  private int header(int address, int field) {
    return Bytes.intAt(page(address), offset(address) + field);
  }

  private void setHeader(int address, int field, int value) {
    Bytes.putInt(page(address), offset(address) + field, value);
  }

  private byte[] page(int address) {
    return pages[address >>> OFFSET_BITS];
  }

  private static int offset(int address) {
    return address & ((1 << OFFSET_BITS) - 1);
  }
}
