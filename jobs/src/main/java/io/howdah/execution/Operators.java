package io.howdah.execution;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.BadRows;
import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.expression.tree.Expression;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.CheckNode;
import io.howdah.logical.DistinctNode;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.ExplodeNode;
import io.howdah.logical.FilterNode;
import io.howdah.logical.GatherNode;
import io.howdah.logical.GraphNode;
import io.howdah.logical.InlinedNode;
import io.howdah.logical.JoinNode;
import io.howdah.logical.MapNode;
import io.howdah.logical.OverNode;
import io.howdah.logical.PlanNode;
import io.howdah.logical.RankNode;
import io.howdah.logical.ScanNode;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Task;
import io.howdah.operator.dedup.DistinctOperator;
import io.howdah.operator.dedup.UniqueOperator;
import io.howdah.operator.graph.GraphOperator;
import io.howdah.operator.group.AggregateOperator;
import io.howdah.operator.group.DistinctRound;
import io.howdah.operator.held.KeyFilter;
import io.howdah.operator.join.AsOfOperator;
import io.howdah.operator.join.JoinOperator;
import io.howdah.operator.partition.GatherOperator;
import io.howdah.operator.rank.FirstOperator;
import io.howdah.operator.rank.SortOperator;
import io.howdah.operator.rank.TopOperator;
import io.howdah.operator.rowwise.CheckOperator;
import io.howdah.operator.rowwise.EarlyFilterOperator;
import io.howdah.operator.rowwise.ExplodeOperator;
import io.howdah.operator.rowwise.FilterOperator;
import io.howdah.operator.window.OverOperator;
import io.howdah.type.Column;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The operator for each kind of node. */
public final class Operators {
  private Operators() {}

  /** How many rows batches may have among some nodes. */
  public static int capacityFor(List<PlanNode> nodes) {
    return Batch.capacityFor(nodes.stream().mapToLong(Operators::vectors).sum());
  }

  public static ExchangeOperator exchange(PlanNode node) {
    if (node instanceof JoinNode) {
      JoinNode join = (JoinNode) node;
      return join.asOf() == null ? new JoinOperator(join) : new AsOfOperator(join);
    }
    if (node instanceof OverNode) {
      return new OverOperator((OverNode) node);
    }
    if (node instanceof AggregateNode) {
      return node.isPartial()
          ? new DistinctRound((AggregateNode) node)
          : new AggregateOperator((AggregateNode) node);
    }
    if (node instanceof RankNode) {
      return rank((RankNode) node);
    }
    if (node instanceof GatherNode) {
      return GatherOperator.of((GatherNode) node);
    }
    if (node instanceof GraphNode) {
      return new GraphOperator((GraphNode) node);
    }
    return node instanceof CheckNode
        ? new UniqueOperator((CheckNode) node)
        : new DistinctOperator((DistinctNode) node);
  }

  /**
   * Where to send the batches of one input of a node that looks at each row alone.
   *
   * @param keys gives the keys of a join, by its step's id
   */
  public static BatchSink rowWise(
      PlanNode node,
      int input,
      int capacity,
      BatchSink out,
      Task task,
      Function<String, KeyFilter.Source> keys) {
    if (node instanceof ExplodeNode) {
      return new ExplodeOperator((ExplodeNode) node, capacity, out, task);
    }
    List<Column> sources =
        node.output().stream().map(column -> node.sources(column).get(input)).collect(toList());
    BatchSink output = out.taking(node.inputs().get(input).positions(sources));
    if (node instanceof EarlyFilterNode) {
      return early((EarlyFilterNode) node, capacity, output, task, keys);
    }
    if (node instanceof InlinedNode) {
      return asIfStored(output, capacity);
    }
    if (node instanceof FilterNode) {
      return new FilterOperator((FilterNode) node, capacity, output, task);
    }
    return node instanceof CheckNode ? new CheckOperator((CheckNode) node, output) : output;
  }

  /** Stored rows have no place in a file, so a bad value further on fails the run. */
  private static BatchSink asIfStored(BatchSink out, int capacity) {
    BadRows bad = new BadRows(capacity);
    return batch -> {
      out.accept(new Batch(batch.columns(), batch.rows(), bad));
      bad.failIfAny();
    };
  }

  private static BatchSink early(
      EarlyFilterNode node,
      int capacity,
      BatchSink out,
      Task task,
      Function<String, KeyFilter.Source> keys) {
    String join = EarlyFilterNode.keySourceOf(node);
    return join == null
        ? EarlyFilterOperator.ofCondition(node, capacity, out, task)
        : EarlyFilterOperator.ofKeys(
            node,
            new KeyFilter(
                keys.apply(join), IntStream.range(0, node.operands.size()).toArray(), capacity),
            capacity,
            out,
            task);
  }

  /**
   * How many vectors a node fills: one for each column that it makes, and for each part of an
   * expression.
   */
  private static long vectors(PlanNode node) {
    long columns =
        node instanceof ScanNode
                || node instanceof JoinNode
                || node instanceof ExplodeNode
                || node instanceof MapNode
                || node.shuffles()
            ? node.output().size()
            : 0;
    return columns
        + node.evaluates().stream().mapToLong(Expression::size).sum()
        + node.inputs().stream()
            .flatMap(input -> input.computed.stream())
            .mapToLong(each -> each.value.size())
            .sum();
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
