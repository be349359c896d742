package io.howdah.period;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.option.Options;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The periods of a daily schedule. */
public final class Timetable {
  public static final List<String> KEYS =
      Collections.unmodifiableList(Arrays.asList("every", "zone", "start"));

  private final Options options;

  public Timetable(Options options) {
    options.allowOnly(KEYS);
    options.choice("every", "day", "day");
    this.options = options;
  }

  /** The options as given: reading them again gives an equal timetable. */
  public Options options() {
    return options;
  }

  public Period first() {
    return at(options.one("start").text());
  }

  /** The period that {@code --at} names. */
  public Period at(String name) {
    try {
      return new Period(LocalDate.parse(name).atStartOfDay(), true);
    } catch (DateTimeParseException e) {
      throw new PipelineException(Hints.quote(name) + " is no period. Write it as 2026-03-12.");
    }
  }

  /** The period that a coordinator action with this nominal time works on. */
  public Period atNominalTime(String time) {
    ZoneId zone = ZoneId.of(options.text("zone", "UTC"));
    return at(OffsetDateTime.parse(time).atZoneSameInstant(zone).toLocalDate().toString());
  }

  public Period plus(Period period, int count) {
    return new Period(period.start().plusDays(count), true);
  }

  public boolean isBeforeStart(Period period) {
    LocalDateTime start = first().start();
    return period.start().isBefore(start);
  }
}
