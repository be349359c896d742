package io.howdah.operator.group;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import io.howdah.operator.KeyCodes;
import io.howdah.operator.RowPacker;
import java.util.Arrays;

/**
 * Numbers the keys of rows from 0, by their {@linkplain KeyCodes codes}. A key is packed when it is
 * first seen, and after that only where equal codes do not prove equal keys.
 */
final class GroupTable {
  private static final int FEWEST_SLOTS = 256;

  /** Up to here the slots stay in the cache. */
  private static final int CACHED_SLOTS = 1 << 14;

  private final RowPacker packer;
  private final KeyCodes coder;
  private final long[] codes = new long[Batch.MOST_ROWS];
  private final ByteSink keys = new ByteSink();

  /** Two longs each: a code; and where its key starts, above the key's number plus one. */
  private long[] slots = new long[2 * FEWEST_SLOTS];

  /** By number, where a key starts. */
  private int[] starts = new int[FEWEST_SLOTS];

  private int count;

  /** Whether each key so far is its own code. */
  private boolean exact = true;

  GroupTable(RowPacker packer) {
    this.packer = packer;
    coder = new KeyCodes(packer.keys(), Batch.MOST_ROWS);
  }

  int count() {
    return count;
  }

  long bytes() {
    return keys.size() + (6L * Long.BYTES + Integer.BYTES) * count;
  }

  /** Sets the number of each selected row, at its index in the selection. */
  void number(Batch batch, int[] numbers) {
    Selection rows = batch.rows();
    code(batch);
    if (slots.length > 2 * CACHED_SLOTS) {
      prefetch(rows.size(), numbers);
      if (!exact) {
        prefetchKeys(rows.size(), numbers);
      }
    }
    for (int i = 0; i < rows.size(); i++) {
      numbers[i] = numberOf(codes[i], batch, rows.row(i));
    }
  }

  void appendKey(int number, ByteSink out) {
    out.put(keys.buffer(), starts[number], starts[number + 1] - starts[number]);
  }

  void clear() {
    Arrays.fill(slots, 0);
    keys.clear();
    count = 0;
    exact = true;
  }

  private void code(Batch batch) {
    Selection rows = batch.rows();
    boolean hasNulls = coder.read(batch).size() < rows.size();
    exact &= coder.areExact() && !hasNulls;
    long[] byRow = coder.codes();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      codes[i] =
          hasNulls && batch.nulls(row, packer.keys()) > 0
              ? packer.pack(batch, row).hash(0)
              : byRow[row];
    }
  }

  /**
   * The cache misses overlap, where each lookup would wait for its own. What is read is stored, so
   * that it is read.
   */
  private void prefetch(int rows, int[] scratch) {
    for (int i = 0; i < rows; i++) {
      scratch[i] = keyStart(home(codes[i], slots));
    }
  }

  private void prefetchKeys(int rows, int[] keyStarts) {
    byte[] bytes = keys.buffer();
    for (int i = 0; i < rows; i++) {
      keyStarts[i] = bytes[keyStarts[i]];
    }
  }

  private int keyStart(int slot) {
    return (int) (slots[slot + 1] >>> Integer.SIZE);
  }

  private int numberOf(long code, Batch batch, int row) {
    for (int slot = home(code, slots); ; slot = (slot + 2) & (slots.length - 1)) {
      int number = (int) slots[slot + 1] - 1;
      if (number < 0) {
        return add(slot, code, packer.packKey(batch, row));
      }
      if (slots[slot] == code && (exact || hasKey(slot, packer.packKey(batch, row)))) {
        return number;
      }
    }
  }

  /** No packed key is the start of another. */
  private boolean hasKey(int slot, ByteSink key) {
    return key.size() <= keys.size() - keyStart(slot)
        && Bytes.equal(keys.buffer(), keyStart(slot), key.buffer(), 0, key.size());
  }

  private int add(int slot, long code, ByteSink key) {
    slots[slot] = code;
    slots[slot + 1] = (long) keys.size() << Integer.SIZE | ++count;
    keys.put(key.buffer(), 0, key.size());
    starts[count] = keys.size();
    if (count > slots.length / 4) {
      grow();
    }
    return count - 1;
  }

  private void grow() {
    long[] larger = new long[2 * slots.length];
    for (int old = 0; old < slots.length; old += 2) {
      if (slots[old + 1] != 0) {
        int slot = home(slots[old], larger);
        while (larger[slot + 1] != 0) {
          slot = (slot + 2) & (larger.length - 1);
        }
        larger[slot] = slots[old];
        larger[slot + 1] = slots[old + 1];
      }
    }
    slots = larger;
    starts = Arrays.copyOf(starts, larger.length / 4 + 2);
  }

  private static int home(long code, long[] slots) {
    return (int) (((KeyCodes.mix(code) >>> Integer.SIZE) * slots.length) >>> Integer.SIZE) & ~1;
  }
}
