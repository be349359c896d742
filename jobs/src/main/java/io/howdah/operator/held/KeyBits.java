package io.howdah.operator.held;

import io.howdah.batch.Selection;
import io.howdah.operator.KeyCodes;

/**
 * A bit for each {@linkplain KeyCodes code} of a held side. Whole numbers that lie close together
 * each have their own, and other codes share theirs with a few. It is both a filter and an index: a
 * bit's rank among those that are set is a slot that nothing else has.
 */
final class KeyBits {
  /** One absent key in so many finds a bit set. */
  private static final int HASHED_BITS_PER_ROW = 16;

  private static final int MOST_RANGE_PER_ROW = 64;

  /** A range that is worth its two megabytes, however few keys are in it. */
  private static final long SHORT_RANGE = 1 << 23;

  private static final long MOST_BITS = 1 << 30;

  /** Each has 32 bits, and above them how many are set in the words before it. */
  private final long[] words;

  private final long least;
  private final long size;
  private final boolean ranged;

  private KeyBits(long least, long size, boolean ranged) {
    this.least = least;
    this.size = size;
    this.ranged = ranged;
    // The bit after the last stands for every code out of range.
    words = new long[(int) (size >>> 5) + 1];
  }

  /** For so many codes from the least to the most, which if exact are the keys themselves. */
  static KeyBits of(long rows, boolean exact, long least, long most) {
    long range = most - least + 1;
    return exact
            && rows > 0
            && range > 0
            && range <= Math.min(MOST_BITS, Math.max(SHORT_RANGE, MOST_RANGE_PER_ROW * rows))
        ? new KeyBits(least, range, true)
        : new KeyBits(0, Math.min(MOST_BITS, Math.max(1 << 16, HASHED_BITS_PER_ROW * rows)), false);
  }

  /** Whether an exact code that finds its bit set is surely there. */
  boolean isRanged() {
    return ranged;
  }

  /** Where one of some equal ranges of bits starts. No two share a word. */
  int boundary(int range, int ranges) {
    return (int) ((long) words.length * range / ranges) << 5;
  }

  void set(int bit) {
    words[bit >>> 5] |= 1L << (bit & 31);
  }

  /** Ends the setting, and gives the number of slots. */
  int rank() {
    long before = 0;
    for (int i = 0; i < words.length; i++) {
      int own = Long.bitCount(words[i]);
      words[i] |= before << Integer.SIZE;
      before += own;
    }
    return (int) before;
  }

  /** Of a code whose bit is set. */
  int slot(long code) {
    return slotOfBit(bit(code));
  }

  int slotOfBit(int bit) {
    long word = words[bit >>> 5];
    return (int) (word >>> Integer.SIZE) + Integer.bitCount((int) word & ((1 << bit) - 1));
  }

  /** Selects the rows whose bit is set, without a branch, so that cache misses overlap. */
  Selection select(long[] codes, Selection from, Selection into) {
    int[] rows = from.rows();
    int[] kept = into.rows();
    int count = 0;
    for (int i = 0, end = from.size(); i < end; i++) {
      int row = rows[i];
      int bit = bit(codes[row]);
      kept[count] = row;
      count += ((int) words[bit >>> 5] >>> bit) & 1;
    }
    return into.resize(count);
  }

  int bit(long code) {
    if (!ranged) {
      return (int) (((KeyCodes.mix(code) >>> Integer.SIZE) * size) >>> Integer.SIZE);
    }
    long offset = code - least;
    return (int) (offset < 0 || offset > size ? size : offset);
  }
}
