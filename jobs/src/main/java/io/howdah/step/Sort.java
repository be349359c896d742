package io.howdah.step;

import static java.util.Collections.emptyList;

import io.howdah.logical.PlanNode;
import io.howdah.logical.RankNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** Puts an output's rows in order, across its part files. */
public final class Sort extends Step {
  static final Declaration DECLARATION =
      new Declaration(
              Sort::new,
              "Put an output's rows in order.",
              OptionSpec.list("order", "ORDER", "Each item is EXPR, then asc or desc")
                  .standingAlone()
                  .required())
          .asCommand("--order 'text(shop), number(amount) desc' orders.csv out/sorted");

  private final List<Scalar> order;

  Sort(Origin origin, Options options) {
    super(StepKind.SORT, origin, options);
    options.required(Options.MAIN);
    order = order(Options.MAIN);
  }

  @Override
  public List<Scalar> expressions() {
    return order;
  }

  @Override
  public boolean ordersRows() {
    return true;
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    return rank(inputs, RankNode.Keep.ALL, Long.MAX_VALUE, emptyList(), order);
  }
}
