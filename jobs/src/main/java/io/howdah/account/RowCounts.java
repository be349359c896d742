package io.howdah.account;

import io.howdah.count.Measure;
import io.howdah.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;

/** What became of the rows of an input or a step. */
public final class RowCounts {
  private final Map<Measure, Long> counts = new EnumMap<>(Measure.class);

  /** Zeros are left out, since which counters a task touches depends on its strategy. */
  public RowCounts(ToLongFunction<Measure> counted) {
    for (Measure measure : Measure.values()) {
      long count = counted.applyAsLong(measure);
      if (hasOwnColumn(measure) || (count > 0 && measure.reported())) {
        counts.put(measure, count);
      }
    }
  }

  public long of(Measure measure) {
    return counts.getOrDefault(measure, 0L);
  }

  static RowCounts fromJson(Json json) {
    return new RowCounts(measure -> json.has(measure.key()) ? json.number(measure.key()) : 0);
  }

  Json toJson() {
    Json json = new Json();
    counts.forEach((measure, count) -> json.put(measure.key(), count));
    return json;
  }

  void addTo(TextTable table, String name, String... firstNotes) {
    List<String> notes = new ArrayList<>(Arrays.asList(firstNotes));
    counts.forEach(
        (measure, count) -> {
          if (!hasOwnColumn(measure)) {
            notes.add(measure.key().replace('-', ' ') + " " + number(count));
          }
        });
    table.add(
        name, number(of(Measure.ROWS_IN)), number(of(Measure.ROWS_OUT)), String.join("; ", notes));
  }

  static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static boolean hasOwnColumn(Measure measure) {
    return measure == Measure.ROWS_IN || measure == Measure.ROWS_OUT;
  }
}
