package io.howdah.value;

import io.howdah.bytes.ByteSink;

/**
 * Writes numbers as bytes that order as the numbers do: the sign, the position of the point, and
 * the significant digits, two to a byte. No key is a prefix of another.
 */
public final class DecimalKeys {
  private static final int ZERO = 2;
  private static final int EXPONENT_BIAS = 0x8000;

  private final ByteSink digits = new ByteSink(32);

  /** Reverses the order of the key that starts at the offset and ends the sink. */
  public static void invert(ByteSink key, int from) {
    byte[] bytes = key.buffer();
    for (int i = from; i < key.size(); i++) {
      bytes[i] = (byte) ~bytes[i];
    }
  }

  public void write(Decimal number, ByteSink key) {
    int sign = number.signum();
    key.put(ZERO + sign);
    if (sign != 0) {
      int start = key.size();
      writeMagnitude(number, key);
      if (sign < 0) {
        invert(key, start);
      }
    }
  }

  private void writeMagnitude(Decimal number, ByteSink key) {
    digits.clear();
    int places = number.printDigits(digits);
    int count = digits.size();
    int exponent = count - places + EXPONENT_BIAS;
    key.put(exponent >> 8);
    key.put(exponent);
    while (digits.buffer()[count - 1] == '0') {
      count--;
    }
    for (int i = 0; i <= count; i += 2) {
      key.put((halfByte(i, count) << 4) | halfByte(i + 1, count));
    }
  }

  /** A digit as 1 to 10; zero marks the end. */
  private int halfByte(int position, int count) {
    return position < count ? digits.buffer()[position] - '0' + 1 : 0;
  }
}
