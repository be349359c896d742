package io.howdah.operator.bind;

import static java.util.Objects.requireNonNull;

import io.howdah.operator.RowOperator;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.dedup.KeyedDedup;
import io.howdah.operator.dedup.UniqueCheck;
import io.howdah.operator.dedup.WholeRowDedup;
import io.howdah.operator.graph.ClosureResult;
import io.howdah.operator.graph.Doubling;
import io.howdah.operator.graph.Edges;
import io.howdah.operator.graph.LastHop;
import io.howdah.operator.graph.NextHop;
import io.howdah.operator.group.DistinctRound;
import io.howdah.operator.group.GroupOperator;
import io.howdah.operator.join.JoinOperator;
import io.howdah.operator.rowwise.CheckOperator;
import io.howdah.operator.rowwise.FilterOperator;
import io.howdah.operator.rowwise.SelectOperator;
import io.howdah.operator.sort.SortOperator;
import io.howdah.operator.sort.TopOperator;
import io.howdah.plan.Work;
import io.howdah.row.Schema;
import io.howdah.step.Check;
import io.howdah.step.Dedup;
import io.howdah.step.Filter;
import io.howdah.step.Group;
import io.howdah.step.Join;
import io.howdah.step.Select;
import io.howdah.step.Sort;
import io.howdah.step.Step;
import io.howdah.step.Top;
import io.howdah.step.Walk;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds each kind of step to its operator. */
final class Operators {
  private Operators() {}

  static RowOperator rowWise(Step step, Schema input, Map<String, String> parameters) {
    switch (step.kind()) {
      case FILTER:
        return new FilterOperator((Filter) step, input, parameters);
      case SELECT:
        return new SelectOperator((Select) step, input, parameters);
      case CHECK:
        return new CheckOperator((Check) step, input, parameters);
      default:
        throw new IllegalArgumentException(step + " is not row-wise");
    }
  }

  /**
   * The operator for the work's shuffling step in the work's round. A join alone has a right side.
   */
  static ShuffleOperator shuffling(
      Work work, Schema left, @Nullable Schema right, Map<String, String> parameters) {
    Step step = requireNonNull(work.shuffle());
    switch (step.kind()) {
      case DEDUP:
        return ((Dedup) step).by().isEmpty()
            ? new WholeRowDedup(left)
            : new KeyedDedup((Dedup) step, left, parameters);
      case JOIN:
        return new JoinOperator((Join) step, left, requireNonNull(right));
      case HOPS:
        return work.partial()
            ? new NextHop(new Edges((Walk) step, left), work.round())
            : new LastHop(new Edges((Walk) step, left));
      case CLOSURE:
        return work.partial()
            ? new Doubling(new Edges((Walk) step, left), work.round())
            : new ClosureResult(new Edges((Walk) step, left));
      case GROUP:
        return work.partial()
            ? new DistinctRound((Group) step, left, parameters)
            : new GroupOperator((Group) step, left, parameters);
      case TOP:
        return new TopOperator((Top) step, left, parameters);
      case SORT:
        return new SortOperator((Sort) step, left, parameters);
      case CHECK:
        return new UniqueCheck((Check) step, left, parameters);
      default:
        throw new IllegalArgumentException(step + " does not shuffle");
    }
  }
}
