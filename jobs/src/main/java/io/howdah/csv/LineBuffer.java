package io.howdah.csv;

import io.howdah.batch.Batch;
import io.howdah.bytes.Utf8;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A window on a stream that always ends with a whole line, so that a search for the end of a field
 * or line needs no bounds check. LF, CRLF and CR end lines, and a missing last one is supplied.
 */
final class LineBuffer implements Closeable {
  /** The window starts small, for small files and short looks, and grows while it is read on. */
  static final int FIRST_BYTES = 8 << 10;

  private static final int USUAL_BYTES = 512 << 10;
  private static final int MOST_BYTES = Batch.MOST_ROW_BYTES + "\r\n".length();
  private static final int GROWTH = 4;
  private static final int PADDING = Long.SIZE + Long.BYTES;

  private final InputStream in;
  private byte[] bytes = {};
  private int capacity;
  private int position;
  private int limit;
  private int filled;
  private int validUntil;
  private long windowOffset;
  private long streamEnd = Long.MAX_VALUE;

  /** The stream's first byte is at this offset of the text. */
  LineBuffer(InputStream in, long offset) {
    this.in = in;
    windowOffset = offset;
  }

  byte[] bytes() {
    return bytes;
  }

  /** Where the unread lines start. */
  int position() {
    return position;
  }

  /** Where the whole lines end. */
  int limit() {
    return limit;
  }

  long offsetOf(int index) {
    return Math.min(windowOffset + index, streamEnd);
  }

  long offset() {
    return offsetOf(position);
  }

  /** Whether the window holds all the rest of the stream. */
  boolean isDrained() {
    return streamEnd != Long.MAX_VALUE;
  }

  boolean hasLine() throws IOException {
    return position < limit || extend();
  }

  /** The index of an offset of the text, or the limit if that comes first. */
  int indexBefore(long offset) {
    return (int) Math.min(limit, offset - windowOffset);
  }

  void moveTo(int lineStart) {
    position = lineStart;
  }

  /** Moves past the line break at this index. */
  void passLineBreak(int index) {
    position = Search.afterLineBreak(bytes, index);
  }

  /** Copies so many of the unread bytes and moves past them; gives their count. */
  int take(byte[] target, int start, int count) {
    System.arraycopy(bytes, position, target, start, count);
    position += count;
    return count;
  }

  boolean skipLine() throws IOException {
    if (!hasLine()) {
      return false;
    }
    passLineBreak(Search.lineBreak(bytes, position));
    return true;
  }

  /** Gives how many there were to skip. */
  long skipLines(long most) throws IOException {
    long skipped = 0;
    while (skipped < most && skipLine()) {
      skipped++;
    }
    return skipped;
  }

  /** Whether a range that was just passed is UTF-8. One look ahead serves many rows. */
  boolean isUtf8(int from, int to) {
    if (to > validUntil) {
      validUntil = Utf8.firstInvalid(bytes, from, Math.min(limit, to + FIRST_BYTES));
    }
    return to <= validUntil;
  }

  /** Adds lines after the unread ones, moving them all; false when the stream has no more. */
  boolean extend() throws IOException {
    dropReadLines();
    int known = limit;
    while (limit == known && !isDrained()) {
      if (filled == capacity || capacity < USUAL_BYTES) {
        grow();
      }
      fill();
      limit = endOfWholeLines();
    }
    return limit > known;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void dropReadLines() {
    System.arraycopy(bytes, position, bytes, 0, filled - position);
    windowOffset += position;
    filled -= position;
    limit -= position;
    position = 0;
    validUntil = 0;
  }

  private void grow() throws RowTooLongException {
    if (capacity == MOST_BYTES) {
      throw new RowTooLongException(windowOffset);
    }
    capacity = Math.min(MOST_BYTES, Math.max(FIRST_BYTES, GROWTH * capacity));
    bytes = Arrays.copyOf(bytes, capacity + PADDING);
  }

  private void fill() throws IOException {
    while (filled < capacity) {
      int count = in.read(bytes, filled, capacity - filled);
      if (count < 0) {
        streamEnd = windowOffset + filled;
        if (filled > 0 && bytes[filled - 1] != '\n') {
          bytes[filled++] = '\n';
        }
        return;
      }
      filled += count;
    }
  }

  private int endOfWholeLines() {
    // A last CR may be the first half of a CRLF.
    int end = filled > 0 && bytes[filled - 1] == '\r' ? filled - 1 : filled;
    while (end > limit && !Search.isLineBreak(bytes[end - 1])) {
      end--;
    }
    return end;
  }
}
