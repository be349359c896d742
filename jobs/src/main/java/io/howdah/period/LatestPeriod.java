package io.howdah.period;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/**
 * Which period of a writer a run must see, when it reads whatever that published last: the latest
 * that is due. It is found as a dataset of the writer's {@link Marks} finds it, so that a
 * coordinator and its run agree.
 */
public final class LatestPeriod {
  private static final Duration HALF_A_DAY = Duration.ofHours(12);
  private static final Instant LAST_CHANGE_CONSIDERED = Instant.parse("2100-01-01T00:00:00Z");

  private final Timetable writer;
  private final Marks marks;

  /** How long after its name, read as UTC, a mark starts to be awaited. */
  private final Duration delay;

  /**
   * @param heldBack by so many marks, since later ones wait for the reader's own run
   */
  public LatestPeriod(Timetable writer, Timetable reader, int heldBack) {
    this.writer = writer;
    marks = new Marks(writer);
    delay = dueAfter(writer, reader).plus(step().multipliedBy(heldBack));
  }

  public Marks marks() {
    return marks;
  }

  /** For a run with this nominal time. Null before the writer's first is due. */
  public @Nullable Period dueAt(Instant time) {
    Period due = marks.periodOf(lastMarkBy(time));
    if (writer.isBeforeStart(due)) {
      return null;
    }
    return writer.isPastEnd(due) ? writer.last() : due;
  }

  /** The dataset's. Oozie waits for nothing before it, and for nothing in a run before it. */
  public Instant initialInstance() {
    LocalDateTime firstAwaited = marks.first().plus(delay);
    return marks.every().plus(firstAwaited, Math.min(offset(), 0)).toInstant(ZoneOffset.UTC);
  }

  /** The argument of {@code coord:current} that leads back to the instance with the mark's name. */
  public long offset() {
    return -Math.floorDiv(delay.toMinutes(), step().toMinutes());
  }

  private LocalDateTime lastMarkBy(Instant time) {
    LocalDateTime named = LocalDateTime.ofInstant(time.minus(delay), ZoneOffset.UTC);
    return marks.every().plus(marks.first(), marks.every().between(marks.first(), named));
  }

  private Duration step() {
    return marks.every().unit().getDuration().multipliedBy(marks.every().count());
  }

  /**
   * A dataset has one hour all year. Runs in one zone keep their order, so the hour can lie far
   * from the reader's. Otherwise it is the writer's earliest, as a needless wait does no harm.
   */
  private static Duration dueAfter(Timetable writer, Timetable reader) {
    if (!writer.frequency().wholeDays()) {
      return Duration.ZERO;
    }
    Duration local = writer.timeOfDay();
    if (reader.frequency().wholeDays()
        && reader.zone().getRules().equals(writer.zone().getRules())) {
      boolean readerIsFirst = reader.timeOfDay().compareTo(local) < 0;
      local = reader.timeOfDay().plus(readerIsFirst ? HALF_A_DAY : HALF_A_DAY.negated());
    }
    return local.minusMinutes(greatestOffsetSeconds(writer) / 60);
  }

  private static int greatestOffsetSeconds(Timetable timetable) {
    ZoneRules rules = timetable.zone().getRules();
    Instant start = timetable.nominalTime(timetable.first());
    int greatest = rules.getOffset(start).getTotalSeconds();
    for (ZoneOffsetTransition change = rules.nextTransition(start);
        change != null && change.getInstant().isBefore(LAST_CHANGE_CONSIDERED);
        change = rules.nextTransition(change.getInstant())) {
      greatest = Math.max(greatest, change.getOffsetAfter().getTotalSeconds());
    }
    return greatest;
  }
}
