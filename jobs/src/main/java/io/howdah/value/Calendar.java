package io.howdah.value;

import io.howdah.bytes.ByteSink;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;

/** Dates as days from 1970-01-01, and timestamps as seconds, in the years 1 to 9999. */
public final class Calendar {
  public static final long SECONDS_PER_DAY = 24 * 60 * 60;
  public static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  public static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  public static final int FRACTION_DIGITS = 9;

  private Calendar() {}

  public static boolean hasDay(long day) {
    return day >= FIRST_DAY && day <= LAST_DAY;
  }

  /** Sets a number to a timestamp, with no more places than it needs. */
  public static Decimal seconds(long second, int nano, Decimal into) {
    into.set(second, 0);
    if (nano != 0) {
      into.add(new Decimal().set(nano, FRACTION_DIGITS).stripZeros());
    }
    return into;
  }

  /** The whole seconds of a timestamp, rounded down. */
  public static long second(Decimal timestamp) {
    return timestamp.isSmall()
        ? Math.floorDiv(timestamp.unscaled(), Decimal.power(timestamp.scale()))
        : timestamp.toBigDecimal().setScale(0, RoundingMode.FLOOR).longValue();
  }

  /** The nanoseconds after {@link #second}. */
  public static int nano(Decimal timestamp) {
    if (timestamp.isSmall() && timestamp.scale() <= FRACTION_DIGITS) {
      long fraction = Math.floorMod(timestamp.unscaled(), Decimal.power(timestamp.scale()));
      return (int) (fraction * Decimal.power(FRACTION_DIGITS - timestamp.scale()));
    }
    BigDecimal fraction = timestamp.toBigDecimal().subtract(BigDecimal.valueOf(second(timestamp)));
    return fraction.movePointRight(FRACTION_DIGITS).intValue();
  }

  /** Appends {@code 2014-01-02}. */
  public static void printDate(long day, ByteSink out) {
    LocalDate date = LocalDate.ofEpochDay(day);
    Digits.print(date.getYear(), 4, out);
    printPart('-', date.getMonthValue(), out);
    printPart('-', date.getDayOfMonth(), out);
  }

  /** Appends {@code 03:04:05}, and any fraction without its trailing zeros. */
  public static void printTime(long secondOfDay, int nano, ByteSink out) {
    Digits.print(secondOfDay / 3600, 2, out);
    printPart(':', secondOfDay / 60 % 60, out);
    printPart(':', secondOfDay % 60, out);
    if (nano > 0) {
      out.put('.');
      Digits.print(nano, FRACTION_DIGITS, out);
      while (out.buffer()[out.size() - 1] == '0') {
        out.size(out.size() - 1);
      }
    }
  }

  public static void printTimestamp(Decimal timestamp, ByteSink out) {
    long second = second(timestamp);
    printDate(Math.floorDiv(second, SECONDS_PER_DAY), out);
    out.put(' ');
    printTime(Math.floorMod(second, SECONDS_PER_DAY), nano(timestamp), out);
  }

  private static void printPart(char separator, long value, ByteSink out) {
    out.put(separator);
    Digits.print(value, 2, out);
  }
}
