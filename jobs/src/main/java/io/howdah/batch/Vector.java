package io.howdah.batch;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.type.DataType;
import java.util.List;

/**
 * One column's values for the rows of a batch. Only the positions that the batch selects mean
 * anything. Whoever fills a vector owns it, and nobody else changes it.
 */
public abstract class Vector {
  Vector() {}

  public static Vector of(DataType type, int capacity) {
    return type.isText() ? new TextVector(capacity) : new NumberVector(capacity);
  }

  public static Vector[] of(List<DataType> types, int capacity) {
    return types.stream().map(type -> of(type, capacity)).toArray(Vector[]::new);
  }

  /** Forgets its values, before it is filled anew. */
  public abstract void reset();

  public abstract boolean isNull(int row);

  /** False only if none of the rows is null. */
  public abstract boolean mayHaveNulls(Selection rows);

  public abstract void setNull(int row);

  /** Takes a value of a vector of the same class. Text stays in that one's buffer. */
  public abstract void set(int row, Vector from, int fromRow);

  /** Forgets its values, and has each selected row take the one at its id in another vector. */
  public abstract void gather(Selection rows, Vector from, int[] ids);

  /** Takes a value that has to outlast the other vector's batch. */
  public abstract void keep(int row, Vector from, int fromRow);

  /** Orders two values that are not null, of which the second is in a vector of the same class. */
  public abstract int compare(int row, Vector other, int otherRow);

  /** Appends a value as a field: its length plus one, or 0 for a null, and then its bytes. */
  public abstract void pack(int row, ByteSink out);

  /** The same, with equal bytes for equal values. */
  public abstract void packKey(int row, ByteSink out);

  /** Takes the next field of a source. Text stays in the source's buffer. */
  public abstract void unpack(int row, ByteSource in);

  /**
   * Appends bytes that order as the values do, or in reverse, none a prefix of another. Nulls come
   * last.
   */
  public abstract void writeOrderKey(int row, boolean descending, ByteSink out);

  /**
   * The most bytes that any of the rows is packed in. Its order key takes at most twice as many.
   */
  public abstract int mostPackedBytes(Selection rows);

  /** Does {@link #pack} for each slot. These have room for {@link #mostPackedBytes}. */
  public abstract void packAll(Slots slots);

  /** Does {@link #packKey} for each slot. */
  public abstract void packKeys(Slots slots);

  /** Does {@link #writeOrderKey} for each slot. */
  public void writeOrderKeys(boolean descending, Slots slots) {
    slots.append((row, out) -> writeOrderKey(row, descending, out));
  }

  /** About how many bytes the selected values would take if they were packed. */
  public abstract long bytes(Selection rows);
}
