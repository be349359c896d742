package io.howdah.value;

import io.howdah.bytes.Bytes;
import io.howdah.bytes.Span;

/** Reads {@code 2014-01-02}, as nearly all dates and timestamps start, from two words. */
public final class IsoDays {
  public static final int LENGTH = 10;
  public static final int NONE = Integer.MIN_VALUE;

  private static final long START = Bytes.word(Span.of("0000-00-").buffer(), 0);
  private static final long HYPHENS = 0xff0000ff00000000L;
  private static final int FIRST_YEAR = 1950;
  private static final int YEARS = 100;

  /** The first day of each month of the usual years, and of the month after them. */
  private static final int[] MONTH_STARTS = new int[12 * YEARS + 1];

  static {
    for (int month = 0; month < MONTH_STARTS.length; month++) {
      MONTH_STARTS[month] = (int) Calendar.firstDayOf(FIRST_YEAR + month / 12, month % 12 + 1);
    }
  }

  private IsoDays() {}

  /** The day from 1970 that starts at an offset, or {@link #NONE} if it is no usual one. */
  public static int usualDay(byte[] bytes, int start) {
    int fields = fields(bytes, start);
    int month = month(fields) - 1;
    int months = (year(fields) - FIRST_YEAR) * 12 + month;
    if (month < 0 || month >= 12 || months < 0 || months >= 12 * YEARS || day(fields) == 0) {
      return NONE;
    }
    int day = MONTH_STARTS[months] + day(fields) - 1;
    return day < MONTH_STARTS[months + 1] ? day : NONE;
  }

  /** The year, month and day in one number, whether or not they exist; or {@link #NONE}. */
  static int fields(byte[] bytes, int start) {
    long head = Bytes.word(bytes, start) ^ START;
    long day = (Bytes.word(bytes, start + 2) ^ Digits.ZEROS) >>> 48;
    long pairs = Digits.pairs(head);
    long year = (pairs & 0xff) * 100 + (pairs >>> 16 & 0xff);
    return (head & HYPHENS) == 0 && Digits.areDigits(head) && Digits.areDigits(day)
        ? (int) (year << 16 | (pairs >>> 32 & 0xff00) | (Digits.pairs(day) & 0xff))
        : NONE;
  }

  static int year(int fields) {
    return fields >> 16;
  }

  static int month(int fields) {
    return fields >> 8 & 0xff;
  }

  static int day(int fields) {
    return fields & 0xff;
  }
}
