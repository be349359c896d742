package io.howdah.logical.rule;

import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.tree.Conditions;
import io.howdah.expression.tree.Expression;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.Feed;
import io.howdah.logical.FilterNode;
import io.howdah.logical.InlinedNode;
import io.howdah.logical.JoinNode;
import io.howdah.logical.LogicalPlan;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StagePlan;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * Splits the conditions of filters and joins, and tests each part below the shuffles that it does
 * not need, across stages. A part that cannot fail moves; any other is copied.
 */
public final class DropRowsEarly implements Rule {
  private final Trial trial;

  DropRowsEarly(Trial trial) {
    this.trial = trial;
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {

    Map<String, PlanNode> roots = new HashMap<>();
    for (StagePlan stage : plan.stages()) {
      PlanNode tree =
          InlinedNode.inline(
              stage.root(), table -> plan.isPrivate(table) ? roots.get(table) : null);
      roots.put(
          stage.name(),
          plan.isPrivate(stage.name())
              ? tree
              : InlinedNode.separate(tree.rewritten(this::pushed), roots));
    }
    return plan.withRoots(stage -> requireNonNull(roots.get(stage.name())));
  }

  private PlanNode pushed(PlanNode node) {
    if (node.runsUserCode()) {
      return node;
    }
    if (node instanceof FilterNode && node.nodes().stream().anyMatch(PlanNode::shuffles)) {
      return pushed((FilterNode) node);
    }
    return node instanceof JoinNode ? pushed((JoinNode) node) : node;
  }

  private PlanNode pushed(FilterNode filter) {
    NodeInput input = filter.input(Feed.LEFT);
    List<Expression> conjuncts =
        Conditions.conjuncts(
            input.computed.isEmpty()
                ? Expression.of(filter.condition)
                : input.computed.get(0).value);
    Pushdown pushdown = new Pushdown(trial);
    PlanNode below =
        pushdown.within(
            input.node,
            new PushedFilter(filter.step(), EarlyFilterNode.Test.TRUE, conjuncts),
            null,
            new HashSet<>());
    Expression rest = Conditions.allOf(pushdown.unsettled(conjuncts));
    return filter.with(
        singletonList(
            new NodeInput(
                Feed.LEFT,
                below,
                input.computed.stream().map(truth -> truth.with(rest)).collect(toList()))));
  }

  private PlanNode pushed(JoinNode join) {
    Expression where = join.where();
    if (where == null || join.asOf() != null) {
      return join;
    }
    List<Expression> conjuncts = Conditions.conjuncts(where);
    PushedFilter whole = new PushedFilter(join.step(), EarlyFilterNode.Test.TRUE, conjuncts);
    Pushdown pushdown = new Pushdown(trial);
    List<NodeInput> sides = new ArrayList<>();
    for (NodeInput side : join.inputs()) {
      Map<Integer, Column> own = new HashMap<>();
      side.columns().forEach(column -> own.put(column.id(), column));
      PushedFilter part = whole.through(own);
      sides.add(
          join.ignoresUnmatched(side.feed) && !part.isEmpty()
              ? pushdown.into(side, part, Pushdown.place(join, side), new HashSet<>())
              : side);
    }
    List<Expression> rest = pushdown.unsettled(conjuncts);
    return ((JoinNode) join.with(sides)).where(rest.isEmpty() ? null : Conditions.allOf(rest));
  }
}
