package io.howdah.period;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One period of a schedule, known by the local time at which it starts. */
public final class Period implements Comparable<Period> {
  private final LocalDateTime start;
  private final boolean wholeDays;

  Period(LocalDateTime start, boolean wholeDays) {
    this.start = start;
    this.wholeDays = wholeDays;
  }

  public LocalDateTime start() {
    return start;
  }

  /** As {@code --at} takes it: {@code 2026-03-12}, or {@code 2026-03-12T06:00} within a day. */
  public String name() {
    return wholeDays ? start.toLocalDate().toString() : start.toString();
  }

  /** What <code>${date}</code> and the other variables stand for. */
  public Map<String, String> variables() {
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put("date", start.toLocalDate().toString());
    variables.put("year", String.valueOf(start.getYear()));
    variables.put("month", twoDigits(start.getMonthValue()));
    variables.put("day", twoDigits(start.getDayOfMonth()));
    variables.put("hour", twoDigits(start.getHour()));
    variables.put("minute", twoDigits(start.getMinute()));
    return variables;
  }

  @Override
  public int compareTo(Period other) {
    return start.compareTo(other.start);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Period && start.equals(((Period) other).start);
  }

  @Override
  public int hashCode() {
    return start.hashCode();
  }

  @Override
  public String toString() {
    return name();
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }
}
