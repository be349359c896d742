package io.howdah.operator;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.PackedNumbers;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import io.howdah.bytes.Zigzag;
import io.howdah.value.Digits;

/**
 * Gives each row's key a long. Equal keys have equal codes, however their vectors hold them. A
 * whole number is its own code, also as text, and any other short text has a negative one. Several
 * small codes lie side by side, and the rest are hashed.
 */
public final class KeyCodes {
  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

  private final int[] keys;
  private final Selection keyed;
  private final long[] ofColumn;
  private final long[] combined;
  private final ByteSink packed = new ByteSink(0);
  private final ByteSource source = new ByteSource();

  private long[] codes;
  private boolean exact;

  /** The keys are positions in batches of at most so many rows. */
  public KeyCodes(int[] keys, int capacity) {
    this.keys = keys;
    keyed = new Selection(capacity);
    ofColumn = new long[capacity];
    combined = new long[capacity];
    codes = combined;
  }

  /** Spreads codes evenly over the high bits. */
  public static long mix(long code) {
    return (code ^ (code >>> Integer.SIZE)) * MULTIPLIER;
  }

  /** Codes a batch, and gives its rows that have no null in their key. */
  public Selection read(Batch batch) {
    Selection rows = batch.rowsWithoutNull(keys, keyed);
    exact = keys.length <= Long.SIZE;
    if (keys.length == 1) {
      codes = of(batch.column(keys[0]), rows);
    } else if (keys.length > 1) {
      clear(rows.rows(), rows.size());
      for (int key : keys) {
        combine(of(batch.column(key), rows), rows.rows(), rows.size());
      }
    }
    return rows;
  }

  /** By row, for the latest batch. */
  public long[] codes() {
    return codes;
  }

  /** Whether the codes of the latest batch are the keys themselves. */
  public boolean areExact() {
    return exact;
  }

  private long[] of(Vector column, Selection rows) {
    if (column instanceof TextVector) {
      codeTexts((TextVector) column, rows);
      return ofColumn;
    }
    NumberVector numbers = (NumberVector) column;
    if (numbers.scale() == 0 && !numbers.isWide()) {
      return numbers.values();
    }
    for (int i = 0; i < rows.size(); i++) {
      ofColumn[rows.row(i)] = ofDecimal(numbers, rows.row(i));
    }
    return ofColumn;
  }

  private void codeTexts(TextVector texts, Selection rows) {
    int lengths = 0;
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      long code = Digits.plainWhole(texts.buffer(row), texts.start(row), texts.length(row));
      if (code < 0) {
        code = ~ofText(texts.buffer(row), texts.start(row), texts.length(row));
        lengths |= texts.length(row);
      }
      // Side by side, codes must be small and not negative.
      ofColumn[row] = keys.length == 1 ? code : Zigzag.encode(code);
    }
    exact &= lengths < Long.BYTES;
  }

  /** A bit after a short text's bytes tells its length. */
  private static long ofText(byte[] bytes, int start, int length) {
    return length < Long.BYTES
        ? Bytes.partialWord(bytes, start, length) | 1L << (Byte.SIZE * length)
        : Bytes.hash(bytes, start, length, 0);
  }

  private long ofDecimal(NumberVector numbers, int row) {
    packed.clear();
    numbers.packKey(row, packed);
    int length = source.at(packed.buffer(), 0).readLength() - 1;
    if (PackedNumbers.isWholeLong(source)) {
      return PackedNumbers.unscaled(source, length);
    }
    exact = false;
    return Bytes.hash(packed.buffer(), 0, packed.size(), 0);
  }

  private void clear(int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      combined[rows[i]] = 0;
    }
  }

  /** Each column has its share of the bits, and what does not fit there is spread over all. */
  private void combine(long[] next, int[] rows, int count) {
    int share = Math.max(1, Long.SIZE / keys.length);
    long excess = 0;
    for (int i = 0; i < count; i++) {
      long code = next[rows[i]];
      excess |= code >>> share;
      combined[rows[i]] = Long.rotateLeft(combined[rows[i]], share) + code + mix(code >>> share);
    }
    exact &= excess == 0;
  }
}
