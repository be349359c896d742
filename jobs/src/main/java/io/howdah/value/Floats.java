package io.howdah.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;

/**
 * Floats and doubles as the shortest decimals that read back as the same values. The JDK's digits
 * are not always the shortest and differ between its versions, so Jackson's are used.
 */
public final class Floats {
  /** Decimals below this, without their point, are all different doubles. */
  private static final double EXACT_LIMIT = 1e15;

  /** Prices and measures seldom have more places, and are converted without an object. */
  private static final int USUAL_PLACES = 6;

  private Floats() {}

  /** What a vector holds for a value. Equal values get equal bits: one zero, and one NaN. */
  public static long bits(double value) {
    return Double.doubleToLongBits(value + 0.0);
  }

  /** As Java and Spark write it: {@code 1.0}, {@code 1.5E10}. */
  public static String toString(double value, boolean single) {
    return single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
  }

  /** The value must be finite. */
  public static Decimal shortest(double value, boolean single, Decimal into) {
    double unit = (double) Decimal.power(USUAL_PLACES);
    double scaled = Math.rint(value * unit);
    if (!single && Math.abs(scaled) < EXACT_LIMIT && scaled / unit == value) {
      return into.set((long) scaled, USUAL_PLACES).stripZeros();
    }
    return !single && ShortestDigits.covers(value)
        ? ShortestDigits.of(value, into)
        : into.set(new BigDecimal(toString(value, single)));
  }

  /** Infinite or zero if the number is beyond the type's range. */
  public static double nearest(Decimal number, boolean single) {
    if (!single && number.isSmall() && Math.abs(number.unscaled()) < EXACT_LIMIT) {
      return (double) number.unscaled() / (double) Decimal.power(number.scale());
    }
    String digits = number.toBigDecimal().toString();
    return single ? Float.parseFloat(digits) : Double.parseDouble(digits);
  }
}
