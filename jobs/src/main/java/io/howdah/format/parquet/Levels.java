package io.howdah.format.parquet;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import java.io.IOException;
import java.util.Arrays;

/** The definition levels of a page of a flat column: for each row 1 if it has a value, else 0. */
final class Levels {
  private final boolean optional;
  private final RunDecoder runs = new RunDecoder();
  private final int[] levels;
  private byte[] page = {};
  private int from;
  private int to;
  private boolean bitPacked;

  Levels(boolean optional, int capacity) {
    this.optional = optional;
    levels = new int[optional ? capacity : 0];
  }

  /** Where they end, given at least a page's first four bytes. */
  long end(PageHeader header, ByteSink start) {
    if (!optional || header.type != PageHeader.DATA) {
      return (long) header.repetitionBytes + header.definitionBytes;
    }
    return header.levelEncoding == PageEncoding.BIT_PACKED
        ? (header.values + 7) >>> 3
        : Integer.BYTES + Integer.toUnsignedLong((int) Bytes.word(start.buffer(), 0));
  }

  /** Takes them from the start of a page. */
  void start(PageHeader header, PlainValues body) throws IOException {
    int length = header.definitionBytes;
    bitPacked = header.levelEncoding == PageEncoding.BIT_PACKED;
    if (optional && header.type == PageHeader.DATA) {
      length = bitPacked ? (header.values + 7) >>> 3 : body.nextInt();
    }
    body.take(header.repetitionBytes);
    page = body.buffer();
    from = body.take(length);
    to = from + length;
    // That old encoding fills each byte from its other end.
    for (int at = from; bitPacked && at < to; at++) {
      page[at] = (byte) (Integer.reverse(page[at]) >>> 24);
    }
    rewind();
  }

  /** Copies them out of a page that is about to be overwritten. Only before any is read. */
  void keep() throws IOException {
    page = Arrays.copyOfRange(page, from, to + Long.BYTES);
    to -= from;
    from = 0;
    rewind();
  }

  /** Moves on by some rows, and says how many of them have values. */
  int read(int rows) throws IOException {
    if (!optional || runs.skipRepeats(1, rows)) {
      return rows;
    }
    runs.read(levels, rows);
    int present = 0;
    for (int row = 0; row < rows; row++) {
      present += levels[row] &= 1;
    }
    return present;
  }

  /** How many of a page's rows have values. Only before any is read. */
  int countAll(int rows) throws IOException {
    if (!optional) {
      return rows;
    }
    int present = 0;
    for (int left = rows; left > 0; left -= levels.length) {
      present += read(Math.min(left, levels.length));
    }
    rewind();
    return present;
  }

  /** Moves the ids of the latest rows' values to those rows, and gives the others that of null. */
  void spread(int[] ids, int present, int rows, int nullId) {
    int next = present;
    for (int row = rows - 1; row >= next; row--) {
      int level = levels[row];
      next -= level;
      ids[row] = nullId + level * (ids[next] - nullId);
    }
  }

  private void rewind() throws IOException {
    if (bitPacked) {
      runs.startBits(page, from, to);
    } else {
      runs.start(page, from, to, 1);
    }
  }
}
