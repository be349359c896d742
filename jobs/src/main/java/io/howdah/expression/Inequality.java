package io.howdah.expression;

import io.howdah.expression.syntax.Phrase;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.tree.Expression;
import io.howdah.option.Scalar;
import io.howdah.type.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A join's {@code as-of}: a value of the left table against one of the right, not yet bound. */
public final class Inequality {
  private static final List<String> OPERATORS = Arrays.asList(">=", ">", "<=", "<");

  private final Tree tree;

  /** Makes the checks that need no schema. */
  public Inequality(Scalar condition) {
    tree = Syntax.parse(new Phrase(condition), condition.text());
    if (tree.kind() != Tree.Kind.COMPARISON || !OPERATORS.contains(tree.value())) {
      throw tree.wrong(
          "as-of takes one comparison, with one of " + String.join(" ", OPERATORS) + ".",
          "write it as in date(day) >= date(since), and put any other condition in where");
    }
  }

  /** Whether the right value is to be the lesser. */
  public boolean looksBack() {
    return tree.value().startsWith(">");
  }

  public boolean isStrict() {
    return !tree.value().endsWith("=");
  }

  /** The left value and the right one, each from its own table, in forms that order alike. */
  public List<Expression> bind(Schema left, Schema right, Function<Schema, Binder> binders) {
    refuseOtherSide(tree.child(0), left, right);
    refuseOtherSide(tree.child(1), right, left);
    List<Bound> values =
        Arrays.asList(
            binders.apply(left).bind(tree.child(0)), binders.apply(right).bind(tree.child(1)));
    return Operations.as(Types.forOrdering(values), values);
  }

  private static void refuseOtherSide(Tree part, Schema own, Schema other) {
    if (part.kind() == Tree.Kind.COLUMN
        && own.find(part.value()) < 0
        && other.find(part.value()) >= 0) {
      throw part.wrong(
          part.written() + " is a column of the join's other side.",
          "write the left table's value first, and the right table's after the sign");
    }
    for (Tree child : part.children()) {
      refuseOtherSide(child, own, other);
    }
  }
}
