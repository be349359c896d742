package io.howdah.expression.kernel;

import java.math.RoundingMode;

/** The functions of exact numbers. */
public final class NumberFunctions {
  private NumberFunctions() {}

  public static final class Abs extends Strict.OfNumbers {
    Abs(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      if (numbersAt(0).get(row, number).signum() < 0) {
        number.negate();
      }
      result.set(row, number);
    }
  }

  /** {@code round}, {@code floor} and {@code ceil}. */
  public static final class Round extends Strict.OfNumbers {
    private final RoundingMode mode;

    Round(Call call) {
      super(call);
      mode =
          call.value().equals("round")
              ? RoundingMode.HALF_UP
              : call.value().equals("floor") ? RoundingMode.FLOOR : RoundingMode.CEILING;
    }

    @Override
    void apply(int row) {
      int places = intAt(1, row);
      numbersAt(0).get(row, number).round(places, mode);
      result.set(row, Arithmetic.withinLimit(number, expression));
    }
  }
}
