package io.howdah.format.parquet;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;

/** Encodes what {@link RunDecoder} decodes. */
final class RunEncoder {
  /** Values are bit-packed in groups of so many. */
  private static final int GROUP = 8;

  /** The most whose count fits a header of one byte. */
  private static final int MOST_PACKED = 63 * GROUP;

  private RunEncoder() {}

  /** Appends the first values of an array, none of which has more bits than the width. */
  static void encode(int[] values, int count, int width, ByteSink out) {
    int written = 0;
    int at = 0;
    while (at < count) {
      if (startsRepeats(values, at, count)) {
        putPacked(values, written, at, width, out);
        written = endOfRepeats(values, at, count);
        putRepeats(values[at], written - at, width, out);
        at = written;
      } else {
        at += GROUP;
      }
    }
    putPacked(values, written, count, width, out);
  }

  static void putRepeats(int value, int count, int width, ByteSink out) {
    out.putVarint((long) count << 1);
    for (int shift = 0; shift < width; shift += Byte.SIZE) {
      out.put(value >>> shift);
    }
  }

  /** Appends values with no header, the first in the lowest bits, and zeros to fill a group. */
  static void putBits(int[] values, int from, int to, int width, ByteSink out) {
    int length = groups(to - from) * width;
    out.reserve(length + Long.BYTES);
    byte[] buffer = out.buffer();
    int at = out.size();
    int end = at + length;
    long pending = 0;
    int bits = 0;
    for (int i = from; i < to; i++) {
      pending |= (long) values[i] << bits;
      bits += width;
      Bytes.putWord(buffer, at, pending);
      at += bits >>> 3;
      pending >>>= bits & ~7;
      bits &= 7;
    }
    for (; at < end; at++, pending = 0) {
      buffer[at] = (byte) pending;
    }
    out.size(end);
  }

  private static void putPacked(int[] values, int from, int to, int width, ByteSink out) {
    for (int start = from; start < to; start += MOST_PACKED) {
      int end = Math.min(to, start + MOST_PACKED);
      out.put(groups(end - start) << 1 | 1);
      putBits(values, start, end, width, out);
    }
  }

  /** Whether a whole group is one value. It has no branch that the values would mispredict. */
  private static boolean startsRepeats(int[] values, int from, int count) {
    if (from + GROUP > count) {
      return false;
    }
    int differences = 0;
    for (int i = 1; i < GROUP; i++) {
      differences |= values[from] ^ values[from + i];
    }
    return differences == 0;
  }

  private static int endOfRepeats(int[] values, int from, int count) {
    int end = from + GROUP;
    while (end < count && values[end] == values[from]) {
      end++;
    }
    return end;
  }

  private static int groups(int count) {
    return (count + GROUP - 1) / GROUP;
  }
}
