package io.howdah.expression.value;

import io.howdah.row.ByteSink;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;

/**
 * A reusable date and time of day, in the years 1 to 9999. Its printed forms order as bytes, so
 * nothing past reading needs to know the calendar.
 */
public final class Moment {
  static final int FRACTION_DIGITS = 9;

  int year;
  int month;
  int day;
  int hour;
  int minute;
  int second;
  int nano;
  int offsetSeconds;

  /** Appends the day as it was written, whatever the offset: {@code 2014-01-02}. */
  public void printDate(ByteSink out) {
    Digits.print(year, 4, out);
    printPart('-', month, out);
    printPart('-', day, out);
  }

  /** Appends {@code 2014-01-02 03:04:05}, and any fraction without its trailing zeros. */
  public void printTimestamp(ByteSink out) {
    printDate(out);
    printPart(' ', hour, out);
    printPart(':', minute, out);
    printPart(':', second, out);
    if (nano > 0) {
      out.put('.');
      Digits.print(nano, FRACTION_DIGITS, out);
      while (out.buffer()[out.size() - 1] == '0') {
        out.size(out.size() - 1);
      }
    }
  }

  /** Moves a time that has an offset to UTC, and returns whether it is still in range. */
  public boolean moveToUtc() {
    if (offsetSeconds == 0) {
      return true;
    }
    set(
        LocalDateTime.of(year, month, day, hour, minute, second, nano).minusSeconds(offsetSeconds),
        0);
    return isValid();
  }

  void set(LocalDateTime time, int offset) {
    year = time.getYear();
    month = time.getMonthValue();
    day = time.getDayOfMonth();
    hour = time.getHour();
    minute = time.getMinute();
    second = time.getSecond();
    nano = time.getNano();
    offsetSeconds = offset;
  }

  void setMidnight() {
    hour = 0;
    minute = 0;
    second = 0;
    nano = 0;
    offsetSeconds = 0;
  }

  boolean isValid() {
    return within(year, 1, 9999)
        && within(month, 1, 12)
        && within(day, 1, Month.of(month).length(Year.isLeap(year)))
        && within(hour, 0, 23)
        && within(minute, 0, 59)
        && within(second, 0, 59);
  }

  static boolean within(int value, int least, int most) {
    return value >= least && value <= most;
  }

  private static void printPart(char separator, int value, ByteSink out) {
    out.put(separator);
    Digits.print(value, 2, out);
  }
}
