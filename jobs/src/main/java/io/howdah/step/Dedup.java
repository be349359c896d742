package io.howdah.step;

import io.howdah.expression.Binder;
import io.howdah.logical.DistinctNode;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.logical.RankNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** Keeps one of each whole row, or the first row of each key. */
public final class Dedup extends Step {
  static final Declaration DECLARATION =
      new Declaration(
              Dedup::new,
              "Keep one of each row, or the first row of each key.",
              OptionSpec.list("by", "COLS", "The key; without it, whole rows are compared"),
              OptionSpec.list("order", "ORDER", "Which row of a key is the first"))
          .asCommand("--by id --order 'number(version) desc' orders.csv out/latest");

  private final List<Scalar> by;
  private final List<Scalar> order;

  Dedup(Origin origin, Options options) {
    super(StepKind.DEDUP, origin, options);
    by = columnNames("by");
    order = order("order");
    if (by.isEmpty() && !order.isEmpty()) {
      throw options.wrong("order", "chooses among the rows of a key. Add by: [columns]");
    }
  }

  @Override
  public List<Scalar> expressions() {
    return order;
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    if (!by.isEmpty()) {
      return rank(inputs, RankNode.Keep.FIRST, 1, by, order);
    }
    InputBuilder input = inputs.left();
    input.schema().columns().forEach(column -> Binder.requireComparable(column, origin().place()));
    return new DistinctNode(label(), input.build());
  }
}
