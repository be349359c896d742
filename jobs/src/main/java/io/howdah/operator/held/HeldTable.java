package io.howdah.operator.held;

import static java.util.stream.Collectors.toList;

import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import java.util.Arrays;
import java.util.List;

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

  /** What a row takes beyond its fields: its header, its slot and its share of the bits. */
  public static final int OVERHEAD_BYTES = 24;

  static final int NONE = -1;
  static final int HEADER_BYTES = 12;
  private static final int OFFSET_BITS = 18;
  static final int PAGE_BYTES = 1 << OFFSET_BITS;

  private static final int NEXT_ROW = 0;
  private static final int NEXT_KEY = 4;
  private static final int NUMBER = 8;

  final KeyBits bits;
  private final byte[][] pages;
  private final int[] slots;
  private final int keyFields;
  private int rows;
  private int repeat = NONE;

  /** The rows are numbered in the order of the pieces. */
  public HeldTable(List<HeldRows> pieces, int keyFields) {
    List<ByteSink> filled =
        pieces.stream().flatMap(piece -> piece.pages.stream()).collect(toList());
    this.keyFields = keyFields;
    pages = filled.stream().map(ByteSink::buffer).toArray(byte[][]::new);
    bits =
        KeyBits.of(
            pieces.stream().mapToLong(piece -> piece.count).sum(),
            pieces.stream().allMatch(piece -> piece.exact),
            pieces.stream().mapToLong(piece -> piece.least).min().orElse(0),
            pieces.stream().mapToLong(piece -> piece.most).max().orElse(0));
    filled.forEach(page -> setBits(page.buffer(), page.size()));
    slots = new int[bits.rank()];
    Arrays.fill(slots, NONE);
    int[] slotsOfPage = new int[PAGE_BYTES / HEADER_BYTES + 1];
    for (int page = 0; page < pages.length; page++) {
      link(page, slotsOfPage, findSlots(pages[page], filled.get(page).size(), slotsOfPage));
    }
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

  int nextRow(int address) {
    return header(address, NEXT_ROW);
  }

  /** From 0. */
  int number(int address) {
    return header(address, NUMBER);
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

  private void setBits(byte[] page, int end) {
    for (int at = 0; at < end; at += Bytes.intAt(page, at + NUMBER)) {
      bits.set(Bytes.word(page, at));
    }
  }

  /** A pass of its own, in which the cache misses overlap. Gives the number of rows. */
  private int findSlots(byte[] page, int end, int[] found) {
    int count = 0;
    for (int at = 0; at < end; at += Bytes.intAt(page, at + NUMBER)) {
      found[count++] = bits.slot(Bytes.word(page, at));
    }
    return count;
  }

  private void link(int page, int[] slotsOfRows, int count) {
    int address = page << OFFSET_BITS;
    for (int i = 0; i < count; i++) {
      int length = header(address, NUMBER);
      add(address, slotsOfRows[i]);
      address += length;
    }
  }

  private void add(int address, int slot) {
    int first = slots[slot];
    int same = first == NONE || bits.isRanged() ? first : withKeyOf(address, first);
    setHeader(address, NUMBER, rows++);
    if (same == NONE) {
      setHeader(address, NEXT_ROW, NONE);
      setHeader(address, NEXT_KEY, first);
      slots[slot] = address;
    } else {
      setHeader(address, NEXT_ROW, nextRow(same));
      setHeader(same, NEXT_ROW, address);
      repeat = repeat == NONE ? address : repeat;
    }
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
    return address & (PAGE_BYTES - 1);
  }
}
