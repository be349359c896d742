package io.howdah.logical.rule;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Fallibility;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ScanNode;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a node evaluates and may fail on, which a row that is dropped below it would never meet. */
final class Hazards {
  private Hazards() {}

  /**
   * Those for the rows of one input. A left row cannot tell whether its matches are bad for a
   * join's {@code where}, but a trial of the right table may show that none is.
   */
  static List<Expression> of(PlanNode node, Feed feed, Trial trial) {
    List<Expression> parts = new ArrayList<>();
    if (node instanceof EarlyFilterNode) {
      return parts;
    }
    node.evaluates().forEach(each -> parts.addAll(Fallibility.fallibleParts(each)));
    if (node instanceof JoinNode && feed == Feed.LEFT) {
      PlanNode right = node.input(Feed.RIGHT).node;
      List<Expression> ofRight =
          parts.stream()
              .filter(
                  part ->
                      !part.columns().isEmpty()
                          && Column.without(part.columns(), right.output()).isEmpty())
              .collect(toList());
      if (!ofRight.isEmpty() && passes(right, ofRight, trial)) {
        parts.removeAll(ofRight);
      }
    }
    return parts;
  }

  /** Follows their columns down to a scan, which has all the values that come up from it. */
  private static boolean passes(PlanNode node, List<Expression> parts, Trial trial) {
    List<Column> read = parts.stream().flatMap(part -> part.columns().stream()).collect(toList());
    if (node instanceof ScanNode) {
      return trial.passes(
          (ScanNode) node.with(emptyList(), Column.among(read, node.output())), parts);
    }
    Map<Integer, Expression> below = new HashMap<>();
    if (node.inputs().size() == 1) {
      List<Column> uncomputed = node.inputs().get(0).node.output();
      node.pushable(0)
          .forEach(
              (id, source) -> {
                if (Column.without(singletonList(source), uncomputed).isEmpty()) {
                  below.put(id, Expression.of(source));
                }
              });
    }
    return read.stream().allMatch(column -> below.containsKey(column.id()))
        && passes(
            node.inputs().get(0).node,
            parts.stream().map(part -> part.replacing(below)).collect(toList()),
            trial);
  }
}
