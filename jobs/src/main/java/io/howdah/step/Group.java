package io.howdah.step;

import io.howdah.expression.Syntax;
import io.howdah.logical.PlanNode;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;
import java.util.function.Predicate;

/** Gives one row of totals for each key. */
public final class Group extends Step {
  private final List<Scalar> by;
  private final List<Scalar> compute;
  private final boolean countsDistinct;

  Group(Origin origin, Options options) {
    super(StepKind.GROUP, origin, options);
    by = columnNames("by");
    compute = by.isEmpty() ? options.list("compute") : options.listOrEmpty("compute");
    // Not anyMatch, which would leave the syntax of the later items unchecked.
    countsDistinct = compute.stream().filter(Syntax::isDistinctAggregate).count() > 0;
  }

  /** Distinct values are found in a round of their own, so that no group has to fit in memory. */
  @Override
  public int rounds() {
    return countsDistinct ? 2 : 1;
  }

  @Override
  public List<Scalar> expressions() {
    return compute;
  }

  /** An aggregate cannot be a name, so its calls have been checked. */
  @Override
  public void checkCalls(Predicate<String> isDeclared) {}

  @Override
  public PlanNode bind(StepInputs inputs) {
    return new GroupBinder(this, inputs).bind(by, compute);
  }
}
