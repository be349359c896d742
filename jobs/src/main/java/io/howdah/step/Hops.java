package io.howdah.step;

import io.howdah.option.OptionSpec;
import io.howdah.option.Options;

/** Walks of an exact length. Their measure is how many there are. */
public final class Hops extends Walk {
  static final Declaration DECLARATION =
      new Declaration(
              Hops::new,
              "Pair the nodes that a walk of an exact length connects: the self-join.",
              FROM,
              TO,
              AS,
              OptionSpec.number("count", 1, "The edges in a walk; 2 by default"),
              UNDIRECTED,
              OptionSpec.value("paths", "NAME", "Add the number of walks"),
              EXCLUDE_LINKED)
          .asCommand(
              "--from child --to parent --as grandchild,grandparent family.csv out/grandparents");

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
