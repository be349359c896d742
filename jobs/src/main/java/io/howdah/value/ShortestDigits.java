package io.howdah.value;

import java.util.stream.LongStream;

/**
 * The shortest decimal that reads back as a double of everyday size, worked out exactly in 128
 * bits.
 */
final class ShortestDigits {
  private static final int FRACTION_BITS = 52;
  private static final long FRACTION = (1L << FRACTION_BITS) - 1;
  private static final double LEAST = 1e-6;
  private static final double LIMIT = 1e15;
  private static final double LOG_OF_TWO = Math.log10(2);
  private static final long[] FIVES = LongStream.iterate(1, power -> 5 * power).limit(24).toArray();

  private ShortestDigits() {}

  /** A power of two is left out, as its neighbours are not equally far from it. */
  static boolean covers(double value) {
    return Math.abs(value) >= LEAST
        && Math.abs(value) < LIMIT
        && (Double.doubleToRawLongBits(value) & FRACTION) != 0;
  }

  /**
   * With the right number of places, what reads back as the value spans one to ten units. If a
   * multiple of ten is among those, it is the shortest; otherwise the nearest unit is.
   */
  static Decimal of(double value, Decimal into) {
    long mantissa = (Double.doubleToRawLongBits(value) & FRACTION) + FRACTION + 1;
    int binaryPlaces = FRACTION_BITS - Math.getExponent(value);
    int places = (int) (binaryPlaces * LOG_OF_TWO) + 1;
    int shift = binaryPlaces - places;
    // The ends are odd over a power of two, and so never whole.
    long below = shiftedProduct(2 * mantissa - 1, FIVES[places], shift + 1);
    long tens = shiftedProduct(2 * mantissa + 1, FIVES[places], shift + 1) / 10 * 10;
    long digits = tens > below ? tens : nearest(mantissa, places, shift);
    return into.set(value < 0 ? -digits : digits, places).stripZeros();
  }

  /** Rounds half to even. */
  private static long nearest(long mantissa, int places, int shift) {
    long halves = shiftedProduct(2 * mantissa, FIVES[places], shift);
    boolean tie = Long.numberOfTrailingZeros(mantissa) == shift - 1;
    return ((halves + 1) >>> 1) & (tie ? ~1L : ~0L);
  }

  /** For factors that are not negative, and a shift from 1 to 63. */
  private static long shiftedProduct(long first, long second, int shift) {
    return Decimal.multiplyHigh(first, second) << (Long.SIZE - shift) | (first * second) >>> shift;
  }
}
