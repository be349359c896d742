package io.howdah.expression;

import io.howdah.error.Hints;
import io.howdah.expression.syntax.Item;
import io.howdah.expression.syntax.Phrase;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.syntax.Tree.Kind;
import io.howdah.expression.syntax.Trees;
import io.howdah.option.Scalar;
import java.util.ArrayList;
import java.util.List;

/** An item of a group's {@code compute}: a named expression over aggregates, not yet bound. */
public final class Computation {
  public final String name;
  final Tree tree;

  /** The calls of aggregates in it, each with one argument. */
  final List<Tree> aggregates = new ArrayList<>();

  /** The columns that it names outside those. */
  final List<Tree> keys = new ArrayList<>();

  /** Makes the checks that need no schema. */
  public Computation(Scalar computation) {
    Phrase phrase = new Phrase(computation);
    Item item = Item.named(computation.text());
    tree = Trees.parse(phrase, item.body());
    collect(tree);
    name = Syntax.name(phrase, item);
  }

  public boolean countsDistinct() {
    return aggregates.stream().anyMatch(call -> call.child(0).kind() == Kind.DISTINCT);
  }

  /** Whether nothing is computed from the aggregate's result. */
  public boolean isOneAggregate() {
    return aggregates.contains(tree);
  }

  /** For a group with no keys, where it would have nothing to go on. */
  public void requireAggregate() {
    if (aggregates.isEmpty()) {
      throw tree.wrong(
          "Without by, an item of compute needs an aggregate.",
          "write count(*), count(distinct x), or one of " + Hints.list(Aggregate.NAMES) + " of x");
    }
  }

  private void collect(Tree part) {
    if (part.kind() == Kind.CALL && Aggregate.NAMES.contains(part.value())) {
      checkArgument(part);
      aggregates.add(part);
    } else if (part.kind() == Kind.COLUMN) {
      keys.add(part);
    } else {
      Syntax.checkAlone(part);
      for (Tree child : part.children()) {
        collect(child);
      }
    }
  }

  static void checkArgument(Tree call) {
    if (call.children().size() != 1) {
      throw call.wrong(call.value() + " takes one argument.", "write " + call.value() + "(x)");
    }
    Tree argument = call.child(0);
    boolean counts = call.value().equals("count");
    if (counts && argument.kind() == Kind.DISTINCT) {
      Syntax.check(argument.child(0));
    } else if (!counts || argument.kind() != Kind.STAR) {
      Syntax.check(argument);
    }
  }
}
