package io.howdah.value;

import io.howdah.bytes.ByteSink;

/** ASCII digits. */
public final class Digits {
  private Digits() {}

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
    byte[] buffer = out.buffer();
    long rest = value;
    for (int i = out.size() + count - 1; i >= out.size(); i--) {
      buffer[i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    out.size(out.size() + count);
  }
}
