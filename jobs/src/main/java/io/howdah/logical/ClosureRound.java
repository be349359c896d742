package io.howdah.logical;

import io.howdah.count.Measure;
import java.util.function.ToLongFunction;

/**
 * How far one round of a closure looks. Doubling the walks' length takes the fewest rounds, but
 * where many walks connect each pair, its work is cubic. So the stride doubles only while a round
 * links about as many walks as it has to copy anyway, and otherwise halves.
 */
public final class ClosureRound extends RoundPlan {
  private static final long serialVersionUID = 1L;
  private static final int LINKS_PER_KNOWN_PAIR = 3;

  /** So few cost less than another job would. */
  private static final long FREE_LINKS = 100_000;

  /** It starts with every pair whose distance is at most this. */
  public final long horizon;

  /** It adds the pairs that are up to so much further apart. At most the horizon. */
  public final long stride;

  /** At most so many pairs of different nodes are no rows, for {@code exclude-linked}. */
  public final long excluded;

  private ClosureRound(int number, boolean last, long horizon, long stride, long excluded) {
    super(number, last);
    this.horizon = horizon;
    this.stride = stride;
    this.excluded = excluded;
  }

  /** To hold a limit on rows while it leaves the edges out, it must first count those. */
  static ClosureRound first(boolean countsEdgesOnly) {
    return new ClosureRound(1, false, 1, countsEdgesOnly ? 0 : 1, 0);
  }

  /** It is the last if no pair was as far apart as this one could see. */
  ClosureRound next(ToLongFunction<Measure> counted) {
    long known = counted.applyAsLong(Measure.PAIRS_KNOWN);
    boolean cheap =
        counted.applyAsLong(Measure.WALKS_LINKED) <= LINKS_PER_KNOWN_PAIR * known + FREE_LINKS;
    return new ClosureRound(
        number + 1,
        counted.applyAsLong(Measure.PAIRS_AT_HORIZON) == 0,
        horizon + stride,
        Math.max(1, cheap ? 2 * stride : stride / 2),
        known - counted.applyAsLong(Measure.PAIRS_SETTLED));
  }
}
