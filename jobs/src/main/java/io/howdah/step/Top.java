package io.howdah.step;

import io.howdah.logical.PlanNode;
import io.howdah.logical.RankNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** Keeps the first rows of each key. */
public final class Top extends Step {
  static final Declaration DECLARATION =
      new Declaration(
              Top::new,
              "Keep the first rows of each key.",
              OptionSpec.number("count", 1, "How many").required(),
              OptionSpec.list("by", "COLS", "The key; without it, the first of all rows are kept"),
              OptionSpec.list("order", "ORDER", "Which rows are the first"))
          .asCommand("--count 1 --by shop --order 'number(amount) desc' orders.csv out/largest");

  private final long count;
  private final List<Scalar> by;
  private final List<Scalar> order;

  Top(Origin origin, Options options) {
    super(StepKind.TOP, origin, options);
    options.required("count");
    count = options.number("count", 1, 1, Long.MAX_VALUE);
    by = columnNames("by");
    order = order("order");
  }

  @Override
  public List<Scalar> expressions() {
    return order;
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    return rank(inputs, RankNode.Keep.TOP, count, by, order);
  }
}
