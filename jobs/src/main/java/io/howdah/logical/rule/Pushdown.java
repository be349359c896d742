package io.howdah.logical.rule;

import static java.util.Collections.emptySet;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.tree.Expression;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.InlinedNode;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StepLabel;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts {@link EarlyFilterNode}s for one step below as many shuffles as they can pass. Each stands
 * right before the lowest, so the row-wise steps on an input still see all its rows.
 */
public final class Pushdown {
  /** The conjuncts that have moved, and need not be tested again where they were written. */
  private final Set<Expression> settled = new HashSet<>();

  private final Trial trial;

  Pushdown(Trial trial) {
    this.trial = trial;
  }

  /**
   * An input that is thinned by the held keys of a join's step, wherever that spares a join or a
   * shuffle below it.
   */
  public static NodeInput ofKeys(StepLabel join, List<Column> keys, NodeInput input) {
    PushedFilter filter =
        new PushedFilter(
            join, EarlyFilterNode.Test.KEYS, keys.stream().map(Expression::of).collect(toList()));
    return new Pushdown(Trial.NONE).into(input, filter, null, new HashSet<>());
  }

  /** Names an input of a node, to keep apart the counts of one step's early filters. */
  static String place(PlanNode node, NodeInput input) {
    return node.step().id() + " " + input.feed;
  }

  /** Those of some conjuncts that the filters so far do not make sure of. */
  List<Expression> unsettled(List<Expression> conjuncts) {
    return conjuncts.stream().filter(conjunct -> !settled.contains(conjunct)).collect(toList());
  }

  /**
   * Filters an input as far down as may be, and notes the origins of all that it has placed.
   *
   * @param place if not null, what can go no further is tested right here
   */
  NodeInput into(
      NodeInput input, PushedFilter filter, @Nullable String place, Set<Expression> placed) {
    PushedFilter own = filter.before(input);
    Set<Expression> below = new HashSet<>();
    PlanNode node = within(input.node, own, place, below);
    PushedFilter rest = own.without(below);
    if (place != null && !rest.isEmpty()) {
      node = rest.over(node, place);
      below.addAll(rest.origins());
      settled.addAll(rest.isExact() ? rest.origins() : emptySet());
    }
    placed.addAll(below);
    return input.from(node);
  }

  /** The same for the inputs of a node, as far as the filter can be pushed through it. */
  PlanNode within(
      PlanNode node, PushedFilter filter, @Nullable String place, Set<Expression> placed) {
    if (node.runsUserCode()) {
      return node;
    }
    List<NodeInput> inputs = new ArrayList<>(node.inputs());
    for (int i = 0; i < inputs.size(); i++) {
      NodeInput input = inputs.get(i);
      PushedFilter passed = filter.through(node.pushable(i));
      if (!passed.isEmpty()) {
        passed = passed.guarding(Hazards.of(node, input.feed, trial));
      }
      if (!passed.isEmpty() && passed.isGuardedBy(input.columns())) {
        // Rows are better dropped before a stage stores them than after.
        String below =
            node.shuffles() ? place(node, input) : node instanceof InlinedNode ? place : null;
        inputs.set(i, into(input, passed, below, placed));
      }
    }
    return node.with(inputs);
  }
}
