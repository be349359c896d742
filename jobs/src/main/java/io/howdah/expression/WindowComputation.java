package io.howdah.expression;

import io.howdah.expression.syntax.Item;
import io.howdah.expression.syntax.Phrase;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.syntax.Trees;
import io.howdah.expression.tree.Expression;
import io.howdah.option.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * An item of an over's {@code compute}: a named expression over window functions and the row's own
 * columns, not yet bound.
 */
public final class WindowComputation {
  public final String name;

  private final Tree tree;
  private final List<Tree> aggregates = new ArrayList<>();
  private final List<Tree> positionCalls = new ArrayList<>();

  /** Makes the checks that need no schema. */
  public WindowComputation(Scalar computation) {
    Phrase phrase = new Phrase(computation);
    Item item = Item.named(computation.text());
    tree = Trees.parse(phrase, item.body());
    collect(tree);
    name = Syntax.name(phrase, item);
  }

  public boolean hasAggregate() {
    return !aggregates.isEmpty();
  }

  /** Whether nothing is computed from the function's result. */
  public boolean isOneCall() {
    return aggregates.contains(tree) || positionCalls.contains(tree);
  }

  /** For a step with no order. Rows may still be numbered, as their ties are broken. */
  public void refuseWhatNeedsOrder() {
    for (Tree call : positionCalls) {
      if (PositionCall.functionOf(call) != PositionCall.Function.ROW_NUMBER) {
        throw call.wrong(
            call.value() + " needs the rows in an order.", "add one, as in order: timestamp(at)");
      }
    }
  }

  /** The functions give what stands for each call's result. */
  public Expression bind(
      Binder rows,
      Function<Aggregate, Expression> totals,
      Function<PositionCall, Expression> positions) {
    Map<Tree, Expression> known = new HashMap<>();
    aggregates.forEach(call -> known.put(call, totals.apply(rows.aggregate(call))));
    positionCalls.forEach(call -> known.put(call, positions.apply(new PositionCall(call, rows))));
    return Bound.leaving(rows.bind(tree, known).expression());
  }

  private void collect(Tree part) {
    PositionCall.Function positional = PositionCall.functionOf(part);
    if (positional != null) {
      PositionCall.check(part, positional);
      positionCalls.add(part);
    } else if (part.kind() == Tree.Kind.CALL && Aggregate.NAMES.contains(part.value())) {
      Computation.checkArgument(part);
      aggregates.add(part);
    } else {
      Syntax.checkAlone(part);
      for (Tree child : part.children()) {
        collect(child);
      }
    }
  }
}
