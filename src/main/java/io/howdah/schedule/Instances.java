package io.howdah.schedule;

import io.howdah.period.Frequency;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;

/**
 * Lines up a dataset's instances with a schedule's periods.
 *
 * <p>Oozie fills a dataset's template in UTC, whatever the schedule's zone. So each period gets a
 * UTC instance that bears the period's own date, at an hour far from the run's. No clock change
 * then moves a run past an instance, and a run's period is a constant offset from its current
 * instance.
 */
public final class Instances {
  private final Timetable timetable;
  private final int hour;
  private final int periodsBehind;

  public Instances(Timetable timetable) {
    this.timetable = timetable;
    Frequency frequency = timetable.frequency();
    LocalDateTime firstRun =
        LocalDateTime.ofInstant(timetable.nominalTime(timetable.first()), ZoneOffset.UTC);
    boolean nearMidnight = firstRun.getHour() < 6 || firstRun.getHour() >= 18;
    hour = frequency.wholeDays() && nearMidnight ? 12 : 0;
    periodsBehind = (int) frequency.between(timetable.first().start().plusHours(hour), firstRun);
  }

  /**
   * A run's periods from {@code first} to {@code last}, as arguments of {@code coord:current} in a
   * dataset that starts at {@code initial}. Oozie waits for no instance before that one.
   */
  public record Range(Instant initial, int first, int last) {}

  /**
   * The ranges that wait for a window's periods from the schedule's start on. A run before the
   * initial instance waits for nothing, which is right for the first run's past periods only. If
   * the first run is that early, its own and later periods need a dataset that starts sooner.
   */
  public List<Range> window(int first, int last) {
    if (periodsBehind >= 0 || last < 0) {
      return List.of(range(timetable.first(), first, last));
    }
    Range present = range(timetable.plus(timetable.first(), -1), Math.max(first, 0), last);
    return first >= 0 ? List.of(present) : List.of(range(timetable.first(), first, -1), present);
  }

  private Range range(Period initial, int first, int last) {
    return new Range(
        initial.start().plusHours(hour).toInstant(ZoneOffset.UTC),
        first - periodsBehind,
        last - periodsBehind);
  }
}
