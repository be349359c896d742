package io.howdah.expression.kernel;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Spelling;
import io.howdah.batch.TextVector;
import io.howdah.error.BadValueException;
import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.DataType;
import io.howdah.value.Calendar;
import io.howdah.value.CastTimeParser;
import io.howdah.value.CommonTimeParser;
import io.howdah.value.Decimal;
import io.howdah.value.IsoDays;
import io.howdah.value.ParsedTime;
import io.howdah.value.PatternTimeParser;
import io.howdah.value.TimeParser;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps from text, from each other, and from seconds. Empty text reads as null. */
final class TimeConversions {
  private static final int NANOS_PER_MICRO = 1000;

  private TimeConversions() {}

  static BadValueException beyondCalendar(Expression blamed) {
    return new BadValueException(
        Strict.source(blamed).label(),
        "the result is outside the years 1 to 9999",
        "leave far-off values, such as 9999-12-31, as they are with case, or filter such rows out");
  }

  private static long day(long second) {
    return Math.floorDiv(second, Calendar.SECONDS_PER_DAY);
  }

  private static String spelt(NumberVector timestamps, int row) {
    return String.valueOf(Spelling.text(DataType.TIMESTAMP, timestamps, row));
  }

  private static BadValueException losesTime(Strict<?> kernel, Object value) {
    return kernel.bad(
        value,
        "would lose its time of day as a date",
        "declare it a timestamp, or select date(" + kernel.written() + ")");
  }

  private static BadValueException losesNanos(Strict<?> kernel, Object value) {
    return kernel.bad(
        value,
        "would lose digits as timestamp, which has microseconds",
        "leave it out of types, or select cast(" + kernel.written() + " as timestamp)");
  }

  static final class Parse extends Strict.OfNumbers {
    private final boolean toDate;
    private final boolean declared;
    private final boolean cast;
    private final @Nullable String pattern;
    private final TimeParser reader;
    private final ParsedTime parsed = new ParsedTime();

    Parse(Call call) {
      super(call);
      boolean fits = expression.op() == Op.PARSE_TO_FIT;
      toDate = expression.type().equals(DataType.DATE);
      declared = fits && call.is(Conversion.DECLARED);
      cast = fits && call.is(Conversion.CAST);
      pattern = fits ? null : expression.value();
      reader =
          pattern != null
              ? new PatternTimeParser(pattern)
              : cast ? new CastTimeParser() : new CommonTimeParser();
    }

    @Override
    Selection applyToUsual(Selection rows, Selection spare) {
      return pattern == null ? readIsoDays(rows, spare) : rows;
    }

    private Selection readIsoDays(Selection rows, Selection others) {
      TextVector texts = textAt(0);
      long unit = toDate ? 1 : Calendar.SECONDS_PER_DAY;
      long[] values = result.values();
      int[] left = others.rows();
      int count = 0;
      for (int i = 0, end = rows.size(); i < end; i++) {
        int row = rows.row(i);
        int day =
            texts.length(row) == IsoDays.LENGTH
                ? IsoDays.usualDay(texts.buffer(row), texts.start(row))
                : IsoDays.NONE;
        if (day == IsoDays.NONE) {
          left[count++] = row;
        } else {
          values[row] = day * unit;
        }
      }
      return others.resize(count);
    }

    @Override
    void apply(int row) {
      if (textAt(0).get(row, text).length() == 0) {
        result.setNull(row);
      } else if (!reader.read(text, parsed)) {
        throw unreadable();
      } else if (toDate) {
        result.set(row, date(), 0);
      } else {
        result.set(row, timestamp());
      }
    }

    private long date() {
      if (declared && !parsed.isMidnight()) {
        throw losesTime(this, text);
      }
      return parsed.epochDay();
    }

    private Decimal timestamp() {
      long second = parsed.epochSecond();
      if (!Calendar.hasDay(day(second))) {
        throw unreadable();
      }
      int beyondMicros = parsed.nano() % NANOS_PER_MICRO;
      if (declared && beyondMicros != 0 && expression.type().scale() < DataType.NANOS) {
        throw losesNanos(this, text);
      }
      return Calendar.seconds(second, parsed.nano() - (cast ? beyondMicros : 0), number);
    }

    private BadValueException unreadable() {
      String problem = toDate ? "is not a date" : "is not a timestamp";
      if (pattern == null) {
        String example = toDate ? "date(%s, 'd/M/yyyy')" : "timestamp(%s, 'd/M/yyyy H:mm')";
        return bad(
            text,
            problem,
            "correct the value, or give its pattern, as in " + example.replace("%s", written()));
      }
      return bad(
          text,
          problem + " in the given pattern",
          "correct the value or the pattern; "
              + (pattern.contains("z")
                  ? "replace a zone with several meanings, such as BST, IST or CST, by its offset"
                  : "d/M/yyyy reads both 1/2/2014 and 01/02/2014"));
    }
  }

  static final class ToDate extends Strict.OfNumbers {
    private final boolean declared;

    ToDate(Call call) {
      super(call);
      declared = call.is(Conversion.DECLARED);
    }

    @Override
    void apply(int row) {
      long second = Calendar.second(numbersAt(0).get(row, number));
      if (declared && (second % Calendar.SECONDS_PER_DAY != 0 || !number.isWhole())) {
        throw losesTime(this, spelt(numbersAt(0), row));
      }
      result.set(row, day(second), 0);
    }
  }

  /**
   * A date is its midnight, and a number counts seconds from 1970. Only a type with nanoseconds
   * keeps those.
   */
  static final class ToTimestamp extends Strict.OfNumbers {
    private final DataType from;
    private final boolean declared;
    private final Decimal first =
        new Decimal().set(Calendar.FIRST_DAY * Calendar.SECONDS_PER_DAY, 0);
    private final Decimal end =
        new Decimal().set((Calendar.LAST_DAY + 1) * Calendar.SECONDS_PER_DAY, 0);

    ToTimestamp(Call call) {
      super(call);
      from = expression.operand(0).type();
      declared = call.is(Conversion.DECLARED);
    }

    @Override
    void apply(int row) {
      if (from.kind() == DataType.Kind.DATE) {
        result.set(row, numbersAt(0).values()[row] * Calendar.SECONDS_PER_DAY, 0);
        return;
      }
      boolean finer = !numbersAt(0).get(row, number).isSmall() || number.scale() > DataType.MICROS;
      if (finer && expression.type().scale() < DataType.NANOS) {
        cutToMicros(row);
      }
      if (number.compareTo(first) < 0 || number.compareTo(end) >= 0) {
        throw bad(
            number,
            "seconds are outside the years 1 to 9999",
            "if they are milliseconds, divide by 1000");
      }
      result.set(row, number);
    }

    private void cutToMicros(int row) {
      BigDecimal exact = number.toBigDecimal();
      BigDecimal cut =
          exact.setScale(DataType.MICROS, from.isTime() ? RoundingMode.FLOOR : RoundingMode.DOWN);
      if (declared && cut.compareTo(exact) != 0) {
        throw losesNanos(this, spelt(numbersAt(0), row));
      }
      number.set(cut);
    }
  }
}
