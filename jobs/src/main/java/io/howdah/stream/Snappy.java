package io.howdah.stream;

import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import java.io.IOException;

/**
 * Unpacks Snappy's raw format. Columns of numbers are millions of literals and copies of under a
 * word each, on which this takes half the time of aircompressor's, and no more than the native one.
 */
public final class Snappy {
  private static final int LITERAL = 0;
  private static final int NEAR_COPY = 1;

  /** A longer literal has its length in the next one to four bytes. */
  private static final int LONGEST_TAGGED_LITERAL = 60;

  private Snappy() {}

  /** Gives the number of bytes that it wrote, which the room has to allow. */
  public static int unpack(byte[] in, int start, int length, byte[] out, int target, int room)
      throws IOException {
    try {
      ByteSource header = new ByteSource().at(in, start);
      long size = header.readVarint();
      require(size >= 0 && size <= room);
      unpackElements(in, header.position(), start + length, out, target, target + (int) size);
      return (int) size;
    } catch (IndexOutOfBoundsException e) {
      throw damaged();
    }
  }

  private static void unpackElements(
      byte[] in, int start, int end, byte[] out, int first, int limit) throws IOException {
    int from = start;
    int to = first;
    while (from < end) {
      long word =
          from <= in.length - Long.BYTES
              ? Bytes.word(in, from)
              : Bytes.partialWord(in, from, in.length - from);
      int kind = (int) word & 3;
      int length = (((int) word >>> 2) & 0x3f) + 1;
      if (kind == LITERAL && length < Long.BYTES && to <= limit - Long.BYTES) {
        Bytes.putWord(out, to, word >>> Byte.SIZE);
        from += 1 + length;
      } else if (kind == LITERAL) {
        int lengthBytes = Math.max(0, length - LONGEST_TAGGED_LITERAL);
        length = lengthBytes == 0 ? length : bytesAfterTag(word, lengthBytes) + 1;
        from += 1 + lengthBytes;
        literal(in, from, out, to, length, limit);
        from += length;
      } else if (kind == NEAR_COPY) {
        length = ((length - 1) & 7) + 4;
        copy(out, to, (((int) word & 0xe0) << 3) | bytesAfterTag(word, 1), length, first, limit);
        from += 2;
      } else {
        int distanceBytes = 2 * (kind - 1);
        copy(out, to, bytesAfterTag(word, distanceBytes), length, first, limit);
        from += 1 + distanceBytes;
      }
      to += length;
    }
    require(from == end && to == limit);
  }

  private static int bytesAfterTag(long word, int count) {
    return (int) ((word >>> Byte.SIZE) & ((1L << (Byte.SIZE * count)) - 1));
  }

  private static void literal(byte[] in, int from, byte[] out, int to, int length, int limit)
      throws IOException {
    require(length > 0 && length <= limit - to);
    if (to <= limit - 2 * Long.BYTES) {
      Bytes.copyLoosely(in, from, out, to, length);
    } else {
      System.arraycopy(in, from, out, to, length);
    }
  }

  /** Repeats earlier bytes, which the new ones may overlap. */
  private static void copy(byte[] out, int to, int distance, int length, int first, int limit)
      throws IOException {
    require(distance > 0 && distance <= to - first && length <= limit - to);
    if (distance >= Long.BYTES && length + Long.BYTES <= limit - to) {
      Bytes.putWord(out, to, Bytes.word(out, to - distance));
      if (length > Long.BYTES) {
        copyWords(out, to + Long.BYTES, distance, to + length);
      }
    } else {
      copyBytes(out, to, distance, to + length);
    }
  }

  private static void copyWords(byte[] out, int from, int distance, int end) {
    int at = from;
    do {
      Bytes.putWord(out, at, Bytes.word(out, at - distance));
      at += Long.BYTES;
    } while (at < end);
  }

  private static void copyBytes(byte[] out, int from, int distance, int end) {
    for (int at = from; at < end; at++) {
      out[at] = out[at - distance];
    }
  }

  private static void require(boolean sound) throws IOException {
    if (!sound) {
      throw damaged();
    }
  }

  private static IOException damaged() {
    return new IOException("its Snappy data is malformed");
  }
}
