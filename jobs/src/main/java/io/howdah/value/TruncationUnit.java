package io.howdah.value;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a timestamp can be cut back to the start of. */
public enum TruncationUnit {
  YEAR("yyyy", "yy"),
  QUARTER,
  MONTH("mm", "mon"),
  WEEK,
  DAY("dd"),
  HOUR,
  MINUTE,
  SECOND,
  MILLISECOND,
  MICROSECOND;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> otherNames;

  TruncationUnit(String... otherNames) {
    this.otherNames = Arrays.asList(otherNames);
  }

  /** Takes any letter case. Throws IllegalArgumentException if there is none. */
  public static TruncationUnit named(String name) {
    String word = name.toLowerCase(Locale.ROOT);
    for (TruncationUnit unit : values()) {
      if (unit.toString().equals(word) || unit.otherNames.contains(word)) {
        return unit;
      }
    }
    throw new IllegalArgumentException("there is no such unit");
  }

  /** The places of a second that it keeps. */
  public int places() {
    return this == MILLISECOND ? 3 : this == MICROSECOND ? 6 : 0;
  }

  /** Takes and gives whole seconds from 1970. A week starts on Monday. */
  public long start(long second) {
    if (this == HOUR) {
      return Math.floorDiv(second, 3600L) * 3600;
    }
    if (this == MINUTE) {
      return Math.floorDiv(second, 60L) * 60;
    }
    return compareTo(DAY) > 0
        ? second
        : firstDay(Math.floorDiv(second, Calendar.SECONDS_PER_DAY)) * Calendar.SECONDS_PER_DAY;
  }

  private long firstDay(long day) {
    switch (this) {
      case YEAR:
        return Calendar.firstDayOf(DateField.YEAR.of(day), 1);
      case QUARTER:
        return Calendar.firstDayOf(
            DateField.YEAR.of(day), (DateField.MONTH.of(day) - 1) / 3 * 3 + 1);
      case MONTH:
        return day - DateField.DAY.of(day) + 1;
      case WEEK:
        return day - Calendar.daysSinceMonday(day);
      default:
        return day;
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
