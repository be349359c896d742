package io.howdah.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A time zone's offsets from UTC, in seconds, as tables that are searched with no allocation. */
public final class ZoneOffsets {
  /** A zone's listed changes end before this. After it, its rules repeat with the calendar. */
  private static final long REGULAR_FROM =
      LocalDate.of(2100, 1, 1).toEpochDay() * Calendar.SECONDS_PER_DAY;

  private static final long FOUR_CENTURIES = 146_097 * Calendar.SECONDS_PER_DAY;
  private static final Pattern ABBREVIATION = Pattern.compile("(?!UTC|GMT)[A-Z]{3,5}");
  private static final Pattern ONE_DIGIT = Pattern.compile("(?<=[-+])(?=\\d:)|(?<=\\d:)(?=\\d$)");

  /** When the clocks change, in UTC. */
  private final long[] changes;

  /** The same, as the later of the two times that the clocks show then. */
  private final long[] localChanges;

  /** The offset before each change, and then that after the last. */
  private final int[] offsets;

  /** Takes a region or an offset. Throws IllegalArgumentException, with the reason, for others. */
  public ZoneOffsets(String name) {
    ZoneRules rules = zone(name).getRules();
    List<ZoneOffsetTransition> all = new ArrayList<>();
    Instant first = Instant.ofEpochSecond(Calendar.FIRST_DAY * Calendar.SECONDS_PER_DAY);
    // A day more, for the local times at the table's end.
    long end = REGULAR_FROM + FOUR_CENTURIES + Calendar.SECONDS_PER_DAY;
    for (ZoneOffsetTransition next = rules.nextTransition(first);
        next != null && next.toEpochSecond() < end;
        next = rules.nextTransition(next.getInstant())) {
      all.add(next);
    }
    changes = new long[all.size()];
    localChanges = new long[all.size()];
    offsets = new int[all.size() + 1];
    offsets[0] = rules.getOffset(first).getTotalSeconds();
    for (int i = 0; i < changes.length; i++) {
      offsets[i + 1] = all.get(i).getOffsetAfter().getTotalSeconds();
      changes[i] = all.get(i).toEpochSecond();
      localChanges[i] = changes[i] + Math.max(offsets[i], offsets[i + 1]);
    }
  }

  private static ZoneId zone(String name) {
    if (ABBREVIATION.matcher(name).matches()) {
      throw new IllegalArgumentException("an abbreviation does not say whether the clocks change");
    }
    try {
      return ZoneId.of(ONE_DIGIT.matcher(name).replaceAll("0"));
    } catch (DateTimeException unknown) {
      throw new IllegalArgumentException("there is no such zone", unknown);
    }
  }

  public int atInstant(long second) {
    return offsets[passed(changes, second)];
  }

  /** A time that the clocks skip, or show twice, has the offset from before the change. */
  public int atLocalTime(long second) {
    return offsets[passed(localChanges, second)];
  }

  /** How many of some sorted times have come. The search has no branch to mispredict. */
  private static int passed(long[] times, long second) {
    long time =
        second < REGULAR_FROM ? second : REGULAR_FROM + (second - REGULAR_FROM) % FOUR_CENTURIES;
    int count = 0;
    for (int step = Integer.highestOneBit(times.length); step > 0; step >>= 1) {
      int probe = Math.min(count + step, times.length);
      count += (probe - count) & (int) ((times[probe - 1] - time - 1) >> 63);
    }
    return count;
  }
}
