package io.howdah.sample;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * How often keys come up in a sample. Neighbouring rows often share one, so a key counts once for
 * each place at which it is seen.
 */
final class Sightings {
  private final Map<Long, Integer> places = new HashMap<>();
  private final Set<Long> here = new HashSet<>();
  private long seen;
  private double total;

  void add(long code) {
    here.add(code);
  }

  /** Each row of the place stood for so many. */
  void endPlace(double scale) {
    here.forEach(code -> places.merge(code, 1, Integer::sum));
    seen += here.size();
    total += here.size() * scale;
    here.clear();
  }

  /** The number of keys in the whole, by the estimator of Haas and Stokes. */
  double distinct() {
    long once = seenOnce();
    return seen == 0
        ? 0
        : Math.min(total, seen * (double) places.size() / (seen - once + once * seen / total));
  }

  /** The chance that the next key is a new one, by the rule of Good and Turing. */
  double newKeys() {
    return Math.min(1, (seenOnce() + 1.0) / Math.max(seen, 1));
  }

  private long seenOnce() {
    return places.values().stream().filter(count -> count == 1).count();
  }
}
