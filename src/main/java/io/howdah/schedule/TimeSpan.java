package io.howdah.schedule;

import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/**
 * The nominal times between which a coordinator runs.
 *
 * @param end exclusive
 * @param leadIn whether the action at the start only sets the hour, and must do nothing
 */
public record TimeSpan(Instant start, Instant end, boolean leadIn) {
  /** Oozie requires an end. */
  static final Instant FAR_END = Instant.parse("2200-01-01T00:00:00Z");

  /**
   * The whole schedule. Oozie runs each action at the first one's local time, so a start whose time
   * a clock change skips would make them all late; the coordinator then starts a period early.
   */
  public static TimeSpan of(Timetable timetable) {
    Period first = timetable.first();
    Period last = timetable.last();
    boolean leadIn = timetable.runTimeIsSkipped(first);
    return new TimeSpan(
        timetable.nominalTime(leadIn ? timetable.plus(first, -1) : first),
        last == null ? FAR_END : endAfter(last, timetable),
        leadIn);
  }

  /** A time as Oozie writes it: {@code 2026-03-12T06:00Z}. */
  public static String format(Instant time) {
    return time.truncatedTo(ChronoUnit.MINUTES).atOffset(ZoneOffset.UTC).toString();
  }

  /** Well clear of both the last run and the next, wherever a clock change moves them. */
  private static Instant endAfter(Period last, Timetable timetable) {
    return timetable.frequency().wholeDays()
        ? timetable.nominalTime(last).plus(Duration.ofHours(12))
        : timetable.nominalTime(timetable.plus(last, 1));
  }
}
