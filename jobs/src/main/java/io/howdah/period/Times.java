package io.howdah.period;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the dates, times, durations and zones of a schedule. */
final class Times {
  private static final Pattern DATE =
      Pattern.compile(
          "([0-9]{4})[-/]([0-9]{1,2})(?:[-/]([0-9]{1,2})(?:[T ]([0-9]{1,2})(?::([0-9]{2})(?::00)?)?(Z)?)?)?");
  private static final Pattern TIME = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?");
  private static final Pattern DURATION =
      Pattern.compile("([0-9]{1,6}) *(m|mins?|minutes?|h|hours?|d|days?)");

  /** Oozie cuts a longer timeout down to this without a word. */
  private static final Duration LONGEST_TIMEOUT = Duration.ofDays(60);

  private Times() {}

  /** A month, a date or a date and time, or null if the text is none of them. */
  static @Nullable LocalDateTime dateTime(String text, ZoneId zone) {
    Matcher parts = DATE.matcher(text.trim());
    if (!parts.matches() || (parts.group(6) != null && !isUtc(zone))) {
      return null;
    }
    try {
      return LocalDateTime.of(
          part(parts, 1, 0),
          part(parts, 2, 1),
          part(parts, 3, 1),
          part(parts, 4, 0),
          part(parts, 5, 0));
    } catch (DateTimeException noSuchDay) {
      return null;
    }
  }

  static Duration timeOfDay(Options options) {
    Matcher time = TIME.matcher(options.text("at", "00:00").trim());
    if (!time.matches()) {
      throw options.wrong("at", "must be a time from \"00:00\" to \"23:59\"");
    }
    return Duration.between(LocalTime.MIDNIGHT, LocalTime.of(part(time, 1, 0), part(time, 2, 0)));
  }

  static Duration timeout(Options options) {
    Matcher given =
        DURATION.matcher(options.text("timeout", "24h").trim().toLowerCase(Locale.ROOT));
    if (!given.matches()) {
      throw options.wrong("timeout", "must be a number with a unit, such as 90m, 12h or 2d");
    }
    char unit = given.group(2).charAt(0);
    Duration timeout =
        Duration.ofMinutes(unit == 'm' ? 1 : unit == 'h' ? 60 : 24 * 60)
            .multipliedBy(part(given, 1, 0));
    if (timeout.compareTo(LONGEST_TIMEOUT) > 0) {
      throw options.wrong("timeout", "can be at most 60d, the longest that Oozie waits");
    }
    return timeout;
  }

  static ZoneId zone(Options options) {
    String given = options.text("zone", "UTC").trim();
    if (given.equalsIgnoreCase("UTC")) {
      return ZoneId.of("UTC");
    }
    Set<String> known = ZoneId.getAvailableZoneIds();
    if (!known.contains(given)) {
      String nearest = Hints.nearest(given, new TreeSet<>(known));
      String hint =
          nearest != null && nearest.contains("/")
              ? "Did you mean '" + nearest + "'?"
              : "Name a region and a city, such as Europe/Berlin";
      throw options.wrong("zone", "cannot be " + Hints.quote(given) + ". " + hint);
    }
    return ZoneId.of(given);
  }

  static boolean isUtc(ZoneId zone) {
    return zone.normalized().equals(ZoneOffset.UTC);
  }

  private static int part(Matcher parts, int group, int absent) {
    return parts.group(group) == null ? absent : Integer.parseInt(parts.group(group));
  }
}
