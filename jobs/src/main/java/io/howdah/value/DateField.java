package io.howdah.value;

/** A part of a date, found with no allocation and no division but by constants. */
public enum DateField {
  YEAR,
  MONTH,
  DAY;

  /** Years are counted from 1 March, so that a leap day is the last of its year. */
  static final int DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468;

  private static final int DAYS_IN_4_CENTURIES = 146_097;
  private static final int DAYS_IN_4_YEARS = 1_461;
  private static final int DAYS_IN_5_MONTHS = 153;
  private static final int JANUARY = 10;

  /** Takes days from 1970-01-01. The result means nothing for a day before the year 1. */
  public int of(long day) {
    int quarterDays = 4 * ((int) day + DAYS_FROM_MARCH_OF_YEAR_0_TO_1970) + 3;
    int ofCentury = (quarterDays % DAYS_IN_4_CENTURIES) | 3;
    int dayOfYear = ofCentury % DAYS_IN_4_YEARS / 4;
    int month = (5 * dayOfYear + 2) / DAYS_IN_5_MONTHS;
    if (this == YEAR) {
      int year = quarterDays / DAYS_IN_4_CENTURIES * 100 + ofCentury / DAYS_IN_4_YEARS;
      // A branch would often be mispredicted.
      return year + ((JANUARY - 1 - month) >>> 31);
    }
    return this == MONTH ? (month + 2) % 12 + 1 : dayOfYear - daysBefore(month) + 1;
  }

  /** The days from 1 March to the first of a month, which counts from March too. */
  static int daysBefore(int month) {
    return (DAYS_IN_5_MONTHS * month + 2) / 5;
  }
}
