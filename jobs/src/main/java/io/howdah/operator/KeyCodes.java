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
import java.util.Arrays;

/**
 * Gives each row's key a long. A single whole number is its own code, and any other key is hashed:
 * equal keys have equal codes, however their vectors hold them.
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
    Selection rows =
        batch.mayHaveNulls(keys)
            ? keyed.where(batch.rows(), row -> batch.nulls(row, keys) == 0)
            : batch.rows();
    exact = keys.length == 1;
    if (keys.length == 1) {
      codes = of(batch.column(keys[0]), rows);
    } else if (keys.length > 1) {
      Arrays.fill(combined, 0);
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

  /** Whether each key of the latest batch is its own code. */
  public boolean areExact() {
    return exact;
  }

  private long[] of(Vector column, Selection rows) {
    if (column instanceof TextVector) {
      exact = false;
      hashTexts((TextVector) column, rows);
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

  private void hashTexts(TextVector texts, Selection rows) {
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      ofColumn[row] = Bytes.hash(texts.buffer(row), texts.start(row), texts.length(row), 0);
    }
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

  private void combine(long[] next, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      combined[rows[i]] = mix(combined[rows[i]]) + next[rows[i]];
    }
  }
}
