package io.howdah.step;

import io.howdah.option.Options;

/** Walks of an exact length. Their measure is how many there are. */
public final class Hops extends Walk {
  /** Each hop is an action of a workflow, whose size Oozie limits. */
  private static final int MOST_HOPS = 32;

  private final int count;

  Hops(Origin origin, Options options) {
    super(StepKind.HOPS, origin, options, "paths");
    count = (int) options.number("count", 2, 1, MOST_HOPS);
  }

  @Override
  int hops() {
    return count;
  }

  @Override
  public int rounds() {
    return count;
  }
}
