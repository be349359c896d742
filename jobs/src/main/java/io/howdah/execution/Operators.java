package io.howdah.execution;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.BatchSink;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.CheckNode;
import io.howdah.logical.DistinctNode;
import io.howdah.logical.FilterNode;
import io.howdah.logical.JoinNode;
import io.howdah.logical.PlanNode;
import io.howdah.logical.RankNode;
import io.howdah.logical.WalkNode;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Task;
import io.howdah.operator.dedup.DistinctOperator;
import io.howdah.operator.dedup.UniqueOperator;
import io.howdah.operator.graph.WalkOperator;
import io.howdah.operator.group.AggregateOperator;
import io.howdah.operator.group.DistinctRound;
import io.howdah.operator.join.JoinOperator;
import io.howdah.operator.rank.FirstOperator;
import io.howdah.operator.rank.SortOperator;
import io.howdah.operator.rank.TopOperator;
import io.howdah.operator.rowwise.CheckOperator;
import io.howdah.operator.rowwise.FilterOperator;
import io.howdah.type.Column;
import java.util.List;

/** The operator for each kind of node. */
final class Operators {
  private Operators() {}

  static ExchangeOperator exchange(PlanNode node) {
    if (node instanceof JoinNode) {
      return new JoinOperator((JoinNode) node);
    }
    if (node instanceof AggregateNode) {
      return node.isPartial()
          ? new DistinctRound((AggregateNode) node)
          : new AggregateOperator((AggregateNode) node);
    }
    if (node instanceof RankNode) {
      return rank((RankNode) node);
    }
    if (node instanceof WalkNode) {
      return new WalkOperator((WalkNode) node);
    }
    return node instanceof CheckNode
        ? new UniqueOperator((CheckNode) node)
        : new DistinctOperator((DistinctNode) node);
  }

  /** Where to send the batches of one input of a node that does not shuffle. */
  static BatchSink rowWise(PlanNode node, int input, int capacity, BatchSink out, Task task) {
    List<Column> sources =
        node.output().stream().map(column -> node.sources(column).get(input)).collect(toList());
    BatchSink output = out.taking(node.inputs().get(input).positions(sources));
    if (node instanceof FilterNode) {
      return new FilterOperator((FilterNode) node, capacity, output, task);
    }
    return node instanceof CheckNode ? new CheckOperator((CheckNode) node, output) : output;
  }

  private static ExchangeOperator rank(RankNode node) {
    switch (node.keep) {
      case FIRST:
        return new FirstOperator(node);
      case TOP:
        return new TopOperator(node);
      default:
        return new SortOperator(node);
    }
  }
}
