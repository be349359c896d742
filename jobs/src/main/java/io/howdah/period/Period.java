package io.howdah.period;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** One period of a schedule, known by the local time at which it starts. */
public final class Period {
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
    return format(wholeDays ? "uuuu-MM-dd" : "uuuu-MM-dd'T'HH:mm");
  }

  /** What {@code ${date}} and the other variables stand for. */
  public Map<String, String> variables() {
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put("date", format("uuuu-MM-dd"));
    variables.put("year", format("uuuu"));
    variables.put("month", format("MM"));
    variables.put("day", format("dd"));
    variables.put("hour", format("HH"));
    variables.put("minute", format("mm"));
    return variables;
  }

  @Override
  public String toString() {
    return name();
  }

  private String format(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(start);
  }
}
