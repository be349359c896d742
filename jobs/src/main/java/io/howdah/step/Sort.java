package io.howdah.step;

import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** Puts an output's rows in order, across its part files. */
public final class Sort extends Step {
  private final List<Scalar> order;

  Sort(Origin origin, Options options) {
    super(StepKind.SORT, origin, options);
    options.required(Options.MAIN);
    order = order(Options.MAIN);
  }

  public List<Scalar> order() {
    return order;
  }

  @Override
  public List<Scalar> expressions() {
    return order;
  }
}
