package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import io.howdah.value.Calendar;
import io.howdah.value.Decimal;
import io.howdah.value.ZoneOffsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves timestamps between UTC and a zone, which may differ from row to row. */
public final class ZoneShift extends Strict.OfNumbers {
  public static final String ZONE_FIX =
      "write a region, such as 'America/Los_Angeles', or an offset, such as '-08:00'";

  /** More than there are regions; offsets have many more spellings. */
  private static final int MOST_ZONES = 1000;

  private final boolean fromUtc;
  private final @Nullable ZoneOffsets constant;
  private final Map<Span, ZoneOffsets> zones = new HashMap<>();
  private final Decimal shift = new Decimal();

  ZoneShift(Call call) {
    super(call);
    fromUtc = call.value().equals("from_utc_timestamp");
    String name = expression.operand(1).isLiteral() ? expression.operand(1).value() : null;
    constant = name == null ? null : new ZoneOffsets(name);
  }

  @Override
  void apply(int row) {
    ZoneOffsets zone = constant == null ? zone(textAt(1).get(row, text)) : constant;
    long second = Calendar.second(numbersAt(0).get(row, number));
    int offset = fromUtc ? zone.atInstant(second) : -zone.atLocalTime(second);
    if (!Calendar.hasDay(Math.floorDiv(second + offset, Calendar.SECONDS_PER_DAY))) {
      throw TimeConversions.beyondCalendar(expression);
    }
    number.add(shift.set(offset, 0));
    result.set(row, number);
  }

  private ZoneOffsets zone(Span name) {
    ZoneOffsets zone = zones.get(name);
    if (zone == null) {
      try {
        zone = new ZoneOffsets(name.toString());
      } catch (IllegalArgumentException unknown) {
        throw bad(name, "cannot be used: " + unknown.getMessage(), ZONE_FIX);
      }
      if (zones.size() == MOST_ZONES) {
        zones.clear();
      }
      zones.put(Span.of(name.toString()), zone);
    }
    return zone;
  }
}
