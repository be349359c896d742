package io.howdah.format.parquet;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import java.io.IOException;

/** The rest of a page, read in place in the plain encoding. A word is readable at every byte. */
final class PlainValues {
  private final Physical physical;
  private final int fixedLength;
  private byte[] buffer = {};
  private int position;
  private int end;

  PlainValues(Field field) {
    physical = field.physical;
    fixedLength = field.length;
  }

  PlainValues start(ByteSink page) {
    buffer = page.buffer();
    position = 0;
    end = page.size();
    return this;
  }

  byte[] buffer() {
    return buffer;
  }

  int position() {
    return position;
  }

  int remaining() {
    return end - position;
  }

  /** Passes over some bytes, and gives the position of the first. */
  int take(long length) throws IOException {
    if (length < 0 || length > end - position) {
      throw new IOException("a value runs past the end of its page");
    }
    int start = position;
    position += (int) length;
    return start;
  }

  int nextInt() throws IOException {
    return (int) Bytes.word(buffer, take(Integer.BYTES));
  }

  /** The length of the next array of bytes, for the caller to {@link #take}. */
  int nextLength() throws IOException {
    return physical == Physical.BINARY ? nextInt() : fixedLength;
  }

  /** How many of the next values lie wholly before the end, up to so many. */
  int countWhole(int most) {
    int count = 0;
    for (long at = position; count < most && (at += bytesAt((int) at)) <= end; ) {
      count++;
    }
    return count;
  }

  /** The bytes that the value at a position takes. Not for booleans, which are bits. */
  long bytesAt(int at) {
    switch (physical) {
      case BINARY:
        return Integer.BYTES + Integer.toUnsignedLong((int) Bytes.word(buffer, at));
      case INT32:
      case FLOAT:
        return Integer.BYTES;
      case INT64:
      case DOUBLE:
        return Long.BYTES;
      default:
        return fixedLength;
    }
  }

  /** Reads integers with their sign, or the bits of floats or doubles. */
  void read(long[] into, int count) throws IOException {
    if (physical == Physical.INT64 || physical == Physical.DOUBLE) {
      readLongs(buffer, take((long) count * Long.BYTES), into, count);
    } else {
      readInts(buffer, take((long) count * Integer.BYTES), into, count);
    }
  }

  private static void readLongs(byte[] bytes, int start, long[] into, int count) {
    Bytes.check(bytes, start, count * Long.BYTES);
    for (int i = 0; i < count; i++) {
      into[i] = Bytes.uncheckedWord(bytes, start + i * Long.BYTES);
    }
  }

  private static void readInts(byte[] bytes, int start, long[] into, int count) {
    for (int i = 0; i < count; i++) {
      into[i] = (int) Bytes.word(bytes, start + i * Integer.BYTES);
    }
  }
}
