package io.howdah.bytes;

import java.nio.ByteOrder;
import net.jpountz.util.UnsafeUtils;

/** Operations on byte ranges, eight bytes at a time. */
public final class Bytes {
  /** The highest bit of each byte, which marks it in a word of results. */
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final boolean BIG_ENDIAN = ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = ~HIGH_BITS;
  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;
  static final int SHORT_COPY = 16;

  private Bytes() {}

  /** The eight bytes at an offset, the first in the lowest bits. */
  public static long word(byte[] bytes, int offset) {
    check(bytes, offset, Long.BYTES);
    return uncheckedWord(bytes, offset);
  }

  /** Only for a loop that has {@linkplain #check checked} all that it can reach. */
  public static long uncheckedWord(byte[] bytes, int offset) {
    long word = UnsafeUtils.readLong(bytes, offset);
    return BIG_ENDIAN ? Long.reverseBytes(word) : word;
  }

  public static void putWord(byte[] bytes, int offset, long word) {
    check(bytes, offset, Long.BYTES);
    putUncheckedWord(bytes, offset, word);
  }

  public static void putUncheckedWord(byte[] bytes, int offset, long word) {
    UnsafeUtils.writeLong(bytes, offset, BIG_ENDIAN ? Long.reverseBytes(word) : word);
  }

  /** A signed number of one to eight bytes, the highest first. It reads a whole word. */
  public static long bigEndian(byte[] bytes, int offset, int count) {
    return Long.reverseBytes(word(bytes, offset)) >> (Long.SIZE - Byte.SIZE * count);
  }

  /** Writes so many of a number's low bytes, the highest first. It overwrites a whole word. */
  public static void putBigEndian(byte[] bytes, int offset, long value, int count) {
    putWord(bytes, offset, Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * count)));
  }

  /** Four bytes that {@link #putInt} wrote on this machine. */
  public static int intAt(byte[] bytes, int offset) {
    check(bytes, offset, Integer.BYTES);
    return UnsafeUtils.readInt(bytes, offset);
  }

  public static void putInt(byte[] bytes, int offset, int value) {
    check(bytes, offset, Integer.BYTES);
    UnsafeUtils.writeInt(bytes, offset, value);
  }

  /**
   * Writes seven bits a byte, so small numbers that are not negative take little room. Gives the
   * end.
   */
  public static int putVarint(byte[] bytes, int offset, long value) {
    int at = offset;
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
    return at + 1;
  }

  /** The first {@code count} bytes at an offset, from 0 to 7, as a word padded with zeros. */
  public static long partialWord(byte[] bytes, int offset, int count) {
    if (offset <= bytes.length - Long.BYTES) {
      return word(bytes, offset) & ((1L << (count << 3)) - 1);
    }
    long word = 0;
    for (int i = 0; i < count; i++) {
      word |= (bytes[offset + i] & 0xffL) << (i << 3);
    }
    return word;
  }

  /** A word with the value in each of its bytes, for {@link #matches}. */
  public static long repeat(int value) {
    return (value & 0xff) * ONES;
  }

  /** Sets the high bit of exactly those bytes in which the two words agree. */
  public static long matches(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }

  /** Copies a range, and may overwrite up to 16 bytes from the start of the target. */
  public static void copyLoosely(byte[] from, int start, byte[] to, int target, int length) {
    if (length <= SHORT_COPY
        && start <= from.length - SHORT_COPY
        && target <= to.length - SHORT_COPY) {
      copyShort(from, start, to, target);
    } else {
      System.arraycopy(from, start, to, target, length);
    }
  }

  /** Copies {@link #SHORT_COPY} bytes. */
  static void copyShort(byte[] from, int start, byte[] to, int target) {
    check(from, start, SHORT_COPY);
    check(to, target, SHORT_COPY);
    long second = UnsafeUtils.readLong(from, start + Long.BYTES);
    UnsafeUtils.writeLong(to, target, UnsafeUtils.readLong(from, start));
    UnsafeUtils.writeLong(to, target + Long.BYTES, second);
  }

  public static boolean equal(
      byte[] left, int leftStart, byte[] right, int rightStart, int length) {
    int i = 0;
    for (; i <= length - Long.BYTES; i += Long.BYTES) {
      if (word(left, leftStart + i) != word(right, rightStart + i)) {
        return false;
      }
    }
    return partialWord(left, leftStart + i, length - i)
        == partialWord(right, rightStart + i, length - i);
  }

  /** Orders ranges by unsigned bytes, a prefix first: for UTF-8, by code point. */
  public static int compare(
      byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
    int shared = Math.min(leftLength, rightLength);
    int i = 0;
    for (; i <= shared - Long.BYTES; i += Long.BYTES) {
      long leftWord = word(left, leftStart + i);
      long rightWord = word(right, rightStart + i);
      if (leftWord != rightWord) {
        return compareWords(leftWord, rightWord);
      }
    }
    int order =
        compareWords(
            partialWord(left, leftStart + i, shared - i),
            partialWord(right, rightStart + i, shared - i));
    return order != 0 ? order : Integer.compare(leftLength, rightLength);
  }

  /** The first eight bytes of a range, padded with zeros, as a long that orders as they do. */
  public static long prefix(byte[] bytes, int start, int length) {
    long word = length < Long.BYTES ? partialWord(bytes, start, length) : word(bytes, start);
    return Long.reverseBytes(word) + Long.MIN_VALUE;
  }

  /** A hash that is the same on every machine, and independent for each seed. */
  public static long hash(byte[] bytes, int start, int length, long seed) {
    long hash = scramble((seed + 1) * MULTIPLIER + length);
    int i = 0;
    for (; i <= length - Long.BYTES; i += Long.BYTES) {
      hash = scramble(hash ^ word(bytes, start + i));
    }
    return scramble(scramble(hash ^ partialWord(bytes, start + i, length - i)));
  }

  private static long scramble(long value) {
    long product = (value ^ (value >>> 32)) * MULTIPLIER;
    return product ^ (product >>> 29);
  }

  private static int compareWords(long left, long right) {
    return Long.compareUnsigned(Long.reverseBytes(left), Long.reverseBytes(right));
  }

  /** Throws unless so many bytes from an offset on lie in the array. */
  public static void check(byte[] bytes, int offset, int count) {
    if ((offset | (bytes.length - count - offset)) < 0) {
      throw new ArrayIndexOutOfBoundsException(offset);
    }
  }
}
