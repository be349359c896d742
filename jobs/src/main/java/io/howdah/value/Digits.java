package io.howdah.value;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;

/** ASCII digits. */
public final class Digits {
  /** Xor with this turns a word of digits into their values. */
  static final long ZEROS = Bytes.repeat('0');

  private static final long ABOVE_NINE = Bytes.repeat(0x80 - 10);

  private Digits() {}

  /** Whether each byte of a word is from 0 to 9. */
  static boolean areDigits(long values) {
    return marksAboveNine(values) == 0;
  }

  /** Sets the high bit of each byte of text that is no digit. Only the lowest mark is exact. */
  public static long marksOfNonDigits(long word) {
    return marksAboveNine(word ^ ZEROS);
  }

  private static long marksAboveNine(long values) {
    return ((values + ABOVE_NINE) | values) & Bytes.HIGH_BITS;
  }

  /** Gives each byte of such a word the number that it makes with the next. */
  static long pairs(long values) {
    return values * 10 + (values >>> Byte.SIZE);
  }

  /** The number of all its eight digits, of which the lowest byte has the first. */
  static long valueOf(long values) {
    long pairs = pairs(values) & 0x00ff00ff00ff00ffL;
    long fours = (pairs * 100 + (pairs >>> Short.SIZE)) & 0x0000ffff0000ffffL;
    return (fours * 10_000 + (fours >>> Integer.SIZE)) & 0xffffffffL;
  }

  /** The value of up to 16 digits with no zero in front, or -1 for any other text. */
  public static long plainWhole(byte[] bytes, int start, int length) {
    if (length == 0 || length > 2 * Long.BYTES || !isDigit(bytes[start])) {
      return -1;
    }
    if (bytes[start] == '0') {
      return length == 1 ? 0 : -1;
    }
    if (length < Long.BYTES) {
      return valueOfFirst(Bytes.partialWord(bytes, start, length), length);
    }
    long low = valueOfFirst(Bytes.word(bytes, start + length - Long.BYTES), Long.BYTES);
    long high =
        length == Long.BYTES ? 0 : valueOfFirst(Bytes.word(bytes, start), length - Long.BYTES);
    return (low | high) < 0 ? -1 : high * 100_000_000 + low;
  }

  /** The values of a word's first one to eight digits, with zeros in front. */
  static long first(long word, int count) {
    return (word ^ ZEROS) << (Long.SIZE - count * Byte.SIZE);
  }

  /** Of one to eight characters, or -1 if any is no digit. */
  private static long valueOfFirst(long word, int count) {
    long values = first(word, count);
    return areDigits(values) ? valueOf(values) : -1;
  }

  public static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /** Appends all digits of a number that is not negative, and at least so many. */
  public static void printAtLeast(long value, int fewest, ByteSink out) {
    int count = fewest;
    while (count <= Decimal.SMALL_DIGITS && value >= Decimal.power(count)) {
      count++;
    }
    print(value, count, out);
  }

  /** Appends exactly this many digits of a number that is not negative, with zeros in front. */
  public static void print(long value, int count, ByteSink out) {
    out.reserve(count);
    write(value, out.buffer(), out.size(), out.size() + count);
    out.size(out.size() + count);
  }

  /** Two digits at a time, since each division has to wait for the one before. */
  private static void write(long value, byte[] buffer, int from, int to) {
    long rest = value;
    int at = to;
    for (; at - from > 2; rest /= 100) {
      at -= 2;
      writePair((int) (rest % 100), buffer, at);
    }
    if (at - from == 2) {
      writePair((int) (rest % 100), buffer, from);
    } else if (at > from) {
      buffer[from] = (byte) ('0' + rest % 10);
    }
  }

  /** Overwrites two bytes with a number from 0 to 99. */
  static void writePair(int value, byte[] buffer, int at) {
    buffer[at] = (byte) ('0' + value / 10);
    buffer[at + 1] = (byte) ('0' + value % 10);
  }
}
