package io.howdah.period;

import static java.util.stream.Collectors.toList;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The names by which a schedule tells others what it has published. A mark says that the period
 * which is due last by its time is in place.
 *
 * <p>Oozie names an instance by its UTC time, which for days, weeks and months depends on the zone.
 * Those therefore mark each date from their run to the next, and a reader's dataset is free to
 * choose the hour. Shorter periods are in UTC, and mark the time of their run.
 */
public final class Marks {
  private final Timetable writer;

  public Marks(Timetable writer) {
    this.writer = writer;
  }

  /** The time from one mark to the next. */
  public Frequency every() {
    return writer.frequency().wholeDays() ? Frequency.DAY : writer.frequency();
  }

  /** Those that a period leaves, in order. */
  public List<Period> of(Period period) {
    LocalDateTime first = firstOf(period);
    return LongStream.range(0, every().between(first, firstOf(writer.plus(period, 1))))
        .mapToObj(number -> new Period(every().plus(first, number), every().wholeDays()))
        .collect(toList());
  }

  /** The one that stands for all later times, or null if the schedule has no end. */
  public @Nullable Period last() {
    Period last = writer.last();
    return last == null ? null : of(last).get(0);
  }

  LocalDateTime first() {
    return firstOf(writer.first());
  }

  Period periodOf(LocalDateTime mark) {
    return writer.plus(writer.holding(mark), -writer.lag());
  }

  private LocalDateTime firstOf(Period period) {
    LocalDateTime run = writer.wallClockTime(period);
    return every().wholeDays() ? run.truncatedTo(ChronoUnit.DAYS) : run;
  }
}
