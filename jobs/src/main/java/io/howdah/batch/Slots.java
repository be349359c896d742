package io.howdah.batch;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;

/**
 * Equal room for each of a run of rows, in which they are packed a column at a time. Such a loop
 * keeps its column in registers, as one that goes from column to column cannot.
 */
public final class Slots {
  /** Longer rows are mostly text, which is copied as quickly a row at a time. */
  public static final int MOST_ROW_BYTES = 2 << 10;

  /** Fits the processor's nearest cache. */
  private static final int BYTES = 24 << 10;

  /** A short value is written as a whole word or two. */
  private static final int SLACK_BYTES = 24;

  /** Writes something for one row of a batch. */
  @FunctionalInterface
  public interface Part {
    void write(int row, ByteSink out);
  }

  final byte[] buffer = new byte[BYTES];

  /** By slot: its row of the batch, and where its bytes end so far. */
  final int[] rows = new int[BYTES / SLACK_BYTES];

  final int[] ends = new int[rows.length];

  private final ByteSink part = new ByteSink();
  private int size;
  private int stride;

  /** Starts on as many of the rows from an index on as fit, each of at most so many bytes. */
  public void start(Selection selected, int from, int rowBytes) {
    stride = rowBytes + SLACK_BYTES;
    size = Math.min(selected.size() - from, BYTES / stride);
    System.arraycopy(selected.rows(), from, rows, 0, size);
    for (int slot = 0; slot < size; slot++) {
      ends[slot] = startOf(slot);
    }
  }

  public int size() {
    return size;
  }

  public byte[] buffer() {
    return buffer;
  }

  public int startOf(int slot) {
    return slot * stride;
  }

  public int endOf(int slot) {
    return ends[slot];
  }

  /** Notes where each ends so far, in an array that it makes if the given one is too short. */
  public int[] mark(int[] room) {
    int[] marks = room.length < size ? new int[ends.length] : room;
    System.arraycopy(ends, 0, marks, 0, size);
    return marks;
  }

  /** For what has no loop of its own. */
  public void append(Part each) {
    for (int slot = 0; slot < size; slot++) {
      part.clear();
      each.write(rows[slot], part);
      Bytes.copyLoosely(part.buffer(), 0, buffer, ends[slot], part.size());
      ends[slot] += part.size();
    }
  }

  /** Leaves a byte in each for {@link #putLengths}. */
  public void skipLengths() {
    for (int slot = 0; slot < size; slot++) {
      ends[slot]++;
    }
  }

  /** Puts at each mark, as a varint, the length of what follows it. */
  public void putLengths(int[] marks) {
    for (int slot = 0; slot < size; slot++) {
      int start = marks[slot] + 1;
      int length = ends[slot] - start;
      if (length > Byte.MAX_VALUE) {
        System.arraycopy(buffer, start, buffer, start + 1, length);
        ends[slot]++;
      }
      Bytes.putVarint(buffer, marks[slot], length);
    }
  }
}
