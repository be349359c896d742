package io.howdah.schedule;

import static java.util.stream.Collectors.joining;

import io.howdah.error.PipelineException;
import io.howdah.period.Frequency;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lines up a dataset's instances with a schedule's periods, or with their parts.
 *
 * <p>Oozie fills a dataset's template in UTC, whatever the schedule's zone. So each period gets a
 * UTC instance that bears the period's own date, at an hour far from the run's. No clock change
 * then moves a run past an instance, and a run's period is a constant offset from its current
 * instance. For the same reason a schedule of days has no instances shorter than a day: each {@link
 * TimeOfDay} is a dataset of its own.
 */
public final class Instances {
  /** The length of each is a term in the coordinator. */
  private static final int MOST_MONTHS_IN_DAYS = 120;

  private static final double DAYS_IN_MONTH = 365.2425 / 12;

  private final Timetable timetable;
  private final Frequency frequency;
  private final int hour;

  /** How far a run's current instance lies after the first of the period in which it runs. */
  private final long ahead;

  /** For a path that comes this often. */
  public Instances(Timetable timetable, Frequency every) {
    this.timetable = timetable;
    boolean wholeDays = timetable.frequency().wholeDays();
    frequency = wholeDays && !every.wholeDays() ? Frequency.DAY : every;
    LocalDateTime firstRun =
        LocalDateTime.ofInstant(timetable.nominalTime(timetable.first()), ZoneOffset.UTC);
    boolean nearMidnight = firstRun.getHour() < 6 || firstRun.getHour() >= 18;
    hour = wholeDays && nearMidnight ? 12 : 0;
    ahead = frequency.between(start(timetable.lag()).plusHours(hour), firstRun);
  }

  /**
   * A run's instances from {@code first} to {@code last}, as arguments of {@code coord:current} in
   * a dataset that starts at {@code initial}. Oozie waits for no instance before that one.
   */
  public record Range(Instant initial, String first, String last) {}

  /** The dataset's. */
  public Frequency frequency() {
    return frequency;
  }

  /**
   * The ranges that wait for a window's periods from the schedule's start on. A run before the
   * initial instance waits for nothing, which is right for the first run's past periods only. If
   * the first run is that early, its own and later periods need a dataset that starts sooner.
   */
  public List<Range> window(int first, int last) {
    if (timetable.lag() > 0 || ahead >= 0 || last < 0) {
      return List.of(range(timetable.first(), first, last));
    }
    Range present = range(timetable.plus(timetable.first(), -1), Math.max(first, 0), last);
    return first >= 0 ? List.of(present) : List.of(range(timetable.first(), first, -1), present);
  }

  private Range range(Period initial, int first, int last) {
    return new Range(
        initial.start().plusHours(hour).toInstant(ZoneOffset.UTC),
        offset(first - timetable.lag(), -ahead),
        offset(last + 1 - timetable.lag(), -ahead - 1));
  }

  /** The instances in so many periods from the one in which a run happens, plus a constant. */
  private String offset(int periods, long constant) {
    if (timetable.frequency().unit() != ChronoUnit.MONTHS
        || frequency.unit() == ChronoUnit.MONTHS) {
      return String.valueOf(frequency.between(start(0), start(periods)) + constant);
    }
    if (Math.abs(periods) > MOST_MONTHS_IN_DAYS) {
      throw new PipelineException(
          "A coordinator can wait for the days of at most "
              + MOST_MONTHS_IN_DAYS
              + " months either way.\n  fix: shorten the window or the lag");
    }
    return constant
        + IntStream.range(Math.min(periods, 0), Math.max(periods, 0))
            .mapToObj(month -> (periods < 0 ? " - " : " + ") + daysIn(month))
            .collect(joining());
  }

  /**
   * The length of a month, counted from the run's. Oozie takes it from a day, so this names one in
   * the month's middle. Before the initial instance it answers -1, which must not reverse a range.
   */
  private String daysIn(int month) {
    long middle = Math.round(month * DAYS_IN_MONTH) + 15 - start(0).getDayOfMonth();
    String days = "coord:daysInMonth(" + middle + ")";
    return "(" + days + " lt 0 ? 30 : " + days + ")";
  }

  private LocalDateTime start(int period) {
    return timetable.plus(timetable.first(), period).start();
  }
}
