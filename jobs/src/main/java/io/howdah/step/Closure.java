package io.howdah.step;

import io.howdah.logical.StepLabel;
import io.howdah.logical.WalkNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;

/** Walks of any length. Their measure is the length of the shortest. */
public final class Closure extends Walk {
  static final Declaration DECLARATION =
      new Declaration(
              Closure::new,
              "Pair the nodes that a walk of any length connects.",
              FROM,
              TO,
              AS,
              UNDIRECTED,
              EXCLUDE_LINKED,
              OptionSpec.value("distance", "NAME", "Add the length of the shortest walk"),
              OptionSpec.number("max-rows", 0, "Fail as soon as there are more pairs"))
          .asCommand(
              "--from child --to parent --as person,ancestor --distance generations family.csv out/ancestors");

  private final long maxRows;

  Closure(Origin origin, Options options) {
    super(StepKind.CLOSURE, origin, options, "distance");
    maxRows = options.number("max-rows", Long.MAX_VALUE, 0, Long.MAX_VALUE);
  }

  @Override
  public StepLabel label() {
    return label(0, maxRows);
  }

  @Override
  public boolean iterates() {
    return true;
  }

  @Override
  int hops() {
    return WalkNode.Graph.ANY_LENGTH;
  }
}
