package io.howdah.schedule;

import io.howdah.period.Frequency;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A time at which a path comes each day, in a schedule of days, weeks or months.
 *
 * @param skippedOn the days on which a clock change leaves it out
 */
public record TimeOfDay(LocalTime time, List<LocalDate> skippedOn) {
  /** All of them, for a path that comes this often. */
  public static List<TimeOfDay> of(Timetable timetable, Frequency every) {
    if (every.wholeDays()) {
      return List.of(new TimeOfDay(LocalTime.MIDNIGHT, List.of()));
    }
    List<LocalDate> days = daysWithGaps(timetable);
    return timetable.parts(timetable.first(), every).stream()
        .map(Period::start)
        .map(LocalDateTime::toLocalTime)
        .distinct()
        .map(
            time ->
                new TimeOfDay(
                    time,
                    days.stream().filter(day -> timetable.skips(day.atTime(time), every)).toList()))
        .toList();
  }

  private static List<LocalDate> daysWithGaps(Timetable timetable) {
    ZoneRules rules = timetable.zone().getRules();
    Instant start = timetable.first().start().minusDays(1).atZone(timetable.zone()).toInstant();
    return Stream.iterate(
            rules.nextTransition(start),
            Objects::nonNull,
            change -> rules.nextTransition(change.getInstant()))
        .takeWhile(change -> change.getInstant().isBefore(TimeSpan.FAR_END))
        .filter(ZoneOffsetTransition::isGap)
        .flatMap(change -> Stream.of(change.getDateTimeBefore(), change.getDateTimeAfter()))
        .map(LocalDateTime::toLocalDate)
        .distinct()
        .toList();
  }
}
