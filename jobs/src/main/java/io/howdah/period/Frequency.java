package io.howdah.period;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The length of a period on the wall clock: so many minutes, days or months. */
public final class Frequency {
  private static final Pattern COUNTED = Pattern.compile("([0-9]{1,4}) *(minute|min|m|hour|h)s?");
  private static final List<String> CHOICES =
      Arrays.asList("day", "week", "month", "hour", "N minutes");
  private static final int FEWEST_MINUTES = 5;
  private static final int MINUTES_IN_DAY = 24 * 60;

  public static final Frequency DAY = new Frequency(1, ChronoUnit.DAYS);

  private final int count;
  private final ChronoUnit unit;

  private Frequency(int count, ChronoUnit unit) {
    this.count = count;
    this.unit = unit;
  }

  /** A schedule's own. */
  static Frequency ofSchedule(Options options) {
    Frequency frequency = read(options);
    if (frequency.isTooShortForOozie()) {
      throw options.wrong(
          "every", "must be at least " + FEWEST_MINUTES + " minutes, the least that Oozie takes");
    }
    return frequency;
  }

  /** What {@code every} says, down to a minute. */
  public static Frequency read(Options options) {
    String every = options.one("every").text().trim().toLowerCase(Locale.ROOT);
    switch (every.replaceFirst("^1 +(?=day|week|month)", "")) {
      case "day":
        return DAY;
      case "week":
        return new Frequency(7, ChronoUnit.DAYS);
      case "month":
        return new Frequency(1, ChronoUnit.MONTHS);
      case "hour":
        return new Frequency(60, ChronoUnit.MINUTES);
      case "minute":
        return new Frequency(1, ChronoUnit.MINUTES);
      default:
        return new Frequency(countMinutes(every, options), ChronoUnit.MINUTES);
    }
  }

  public int count() {
    return count;
  }

  /** Minutes, days or months. */
  public ChronoUnit unit() {
    return unit;
  }

  public boolean wholeDays() {
    return unit != ChronoUnit.MINUTES;
  }

  /** Whether a period is longer than a unit of time. */
  public boolean exceeds(ChronoUnit other) {
    return minutes() > other.getDuration().toMinutes();
  }

  public boolean exceeds(Frequency other) {
    return minutes() > other.minutes();
  }

  /**
   * Whether each period of a schedule is a whole number of these. In a schedule of days, weeks or
   * months, those shorter than a day must fall at the same times each day, and not too often.
   */
  public boolean divides(Frequency schedule) {
    if (!schedule.wholeDays()) {
      return unit != ChronoUnit.MONTHS && schedule.count % minutes() == 0;
    }
    return minutes() == schedule.minutes()
        || (MINUTES_IN_DAY % minutes() == 0 && !isTooShortForOozie());
  }

  /** The time so many periods later, or earlier if the number is negative. */
  public LocalDateTime plus(LocalDateTime time, long periods) {
    return time.plus(periods * count, unit);
  }

  /** How many whole periods lie between the times, rounded down: negative if they are reversed. */
  public long between(LocalDateTime from, LocalDateTime to) {
    long periods = unit.between(from, to) / count;
    return plus(from, periods).isAfter(to) ? periods - 1 : periods;
  }

  /** For a month, the average. */
  private long minutes() {
    return unit.getDuration().toMinutes() * count;
  }

  private boolean isTooShortForOozie() {
    return minutes() < FEWEST_MINUTES;
  }

  private static int countMinutes(String every, Options options) {
    Matcher counted = COUNTED.matcher(every);
    if (!counted.matches()) {
      throw options.wrong(
          "every", "cannot be " + Hints.quote(every) + ". " + Hints.choices(every, CHOICES));
    }
    int minutes = Integer.parseInt(counted.group(1)) * (counted.group(2).startsWith("h") ? 60 : 1);
    if (minutes == 0) {
      throw options.wrong("every", "cannot be " + Hints.quote(every) + ", which is no time at all");
    }
    return minutes;
  }
}
