package io.howdah.expression;

import io.howdah.expression.syntax.Tree;
import io.howdah.row.Schema;
import io.howdah.row.StoredAs;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the {@link Column#storedAs} of a computed value from those of the columns it reads. */
final class StoredTypes {
  private final Schema schema;

  private StoredTypes(Schema schema) {
    this.schema = schema;
  }

  /** Null leaves the choice to the format. */
  static @Nullable String of(Bound value, Schema schema) {
    return value.type() == Type.NUMBER || value.tree().kind() == Tree.Kind.COLUMN
        ? new StoredTypes(schema).of(value.tree())
        : null;
  }

  private @Nullable String of(Tree tree) {
    switch (tree.kind()) {
      case COLUMN:
        return schema.column(schema.find(tree.value())).storedAs();
      case NUMBER:
        return tree.value().matches("-?\\d{1,18}") ? StoredAs.INT64 : null;
      case ARITHMETIC:
      case SIGN:
        // A quotient is rounded already, to more digits than any decimal type has room for.
        return tree.value().contains("/") ? StoredAs.DOUBLE : ofAll(tree.children());
      case CASE:
        return ofAll(results(tree, 1));
      case CASE_OF:
        return ofAll(results(tree, 2));
      case CALL:
        return ofCall(tree);
      default:
        return null;
    }
  }

  private @Nullable String ofCall(Tree call) {
    switch (call.value()) {
      case "length":
        return StoredAs.INT64;
      case "coalesce":
        return ofAll(call.children());
      default:
        return null;
    }
  }

  private @Nullable String ofAll(List<Tree> trees) {
    boolean whole = true;
    for (Tree tree : trees) {
      String type = of(tree);
      if (StoredAs.isFloating(type)) {
        return StoredAs.DOUBLE;
      }
      whole &= StoredAs.isWhole(type) || tree.kind() == Tree.Kind.NULL;
    }
    return whole ? StoredAs.INT64 : null;
  }

  private static List<Tree> results(Tree choice, int first) {
    List<Tree> results = new ArrayList<>();
    int last = choice.children().size() - 1;
    for (int position = first; position < last; position += 2) {
      results.add(choice.child(position));
    }
    results.add(choice.child(last));
    return results;
  }
}
