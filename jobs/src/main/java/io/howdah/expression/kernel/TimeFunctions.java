package io.howdah.expression.kernel;

import io.howdah.value.Calendar;
import io.howdah.value.DateField;
import io.howdah.value.TimePrinter;
import io.howdah.value.TruncationUnit;
import java.math.RoundingMode;
import java.util.Locale;

/** The functions of dates and timestamps that need no zone. */
public final class TimeFunctions {
  private TimeFunctions() {}

  /** The year, month or day. */
  public static final class DatePart extends OnLongs {
    private final DateField field;

    DatePart(Call call) {
      super(call, 0);
      field = DateField.valueOf(call.value().toUpperCase(Locale.ROOT));
    }

    @Override
    void compute(long[] days, long[] unused, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        out[rows[i]] = field.of(days[rows[i]]);
      }
    }
  }

  /** The hour, minute or second. */
  public static final class TimePart extends OnLongs {
    private final int secondsInPart;

    TimePart(Call call) {
      super(call, 0);
      secondsInPart = call.value().equals("hour") ? 3600 : call.value().equals("minute") ? 60 : 1;
    }

    @Override
    void compute(long[] seconds, long[] unused, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        int ofDay = (int) Math.floorMod(seconds[rows[i]], Calendar.SECONDS_PER_DAY);
        out[rows[i]] = ofDay / secondsInPart % 60;
      }
    }
  }

  /** {@code date_add}, and the two that subtract. A sum that wraps around is far out of range. */
  public static final class AddDays extends OnLongs {
    private final long sign;

    AddDays(Call call) {
      super(call, 0);
      sign = call.value().equals("date_add") ? 1 : -1;
    }

    @Override
    void compute(long[] days, long[] counts, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        out[rows[i]] = days[rows[i]] + sign * counts[rows[i]];
      }
    }
  }

  public static final class AddMonths extends OnLongs {
    AddMonths(Call call) {
      super(call, 0);
    }

    @Override
    void compute(long[] days, long[] counts, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        out[rows[i]] = Calendar.plusMonths(days[rows[i]], counts[rows[i]]);
      }
    }
  }

  /** {@code date_trunc} to a second or more. */
  public static final class Truncate extends OnLongs {
    private final TruncationUnit unit;

    Truncate(Call call) {
      super(call, 0);
      unit = TruncationUnit.named(call.constant(0));
    }

    @Override
    void compute(long[] seconds, long[] unused, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        out[rows[i]] = unit.start(seconds[rows[i]]);
      }
    }
  }

  /** {@code date_trunc} to a part of a second. */
  public static final class TruncateFraction extends Strict.OfNumbers {
    private final int places;

    TruncateFraction(Call call) {
      super(call);
      places = TruncationUnit.named(call.constant(0)).places();
    }

    @Override
    void apply(int row) {
      numbersAt(1).get(row, number).round(places, RoundingMode.FLOOR);
      result.set(row, number);
    }
  }

  /** As in Spark, a fraction is cut off towards 1970. */
  public static final class ToSeconds extends Strict.OfNumbers {
    ToSeconds(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      numbersAt(0).get(row, number).round(0, RoundingMode.DOWN);
      result.set(row, number);
    }
  }

  /** A timestamp is its seconds from 1970, so milliseconds are one with three places. */
  public static final class FromMillis extends OnLongs {
    FromMillis(Call call) {
      super(call, TruncationUnit.MILLISECOND.places());
    }

    @Override
    void compute(long[] counts, long[] unused, long[] out, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        out[rows[i]] = counts[rows[i]];
      }
    }
  }

  public static final class Format extends Strict.OfText {
    private final TimePrinter printer;

    Format(Call call) {
      super(call);
      printer = new TimePrinter(call.constant(1));
    }

    @Override
    void apply(int row) {
      begin();
      printer.print(numbersAt(0).get(row, number), result.own());
      finish(row);
    }
  }
}
