package io.howdah.expression.tree;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes conditions apart, and puts them together. */
public final class Conditions {
  private Conditions() {}

  /** What its {@code and}s join, in the order in which they are evaluated. */
  public static List<Expression> conjuncts(Expression condition) {
    return condition.op() == Op.AND
        ? condition.operands().stream()
            .flatMap(operand -> conjuncts(operand).stream())
            .collect(toList())
        : singletonList(condition);
  }

  public static Expression allOf(List<Expression> conjuncts) {
    return conjuncts.isEmpty()
        ? Expression.literal("1", DataType.BOOLEAN)
        : chain(Op.AND, conjuncts);
  }

  /**
   * What a condition demands of some columns alone, or null if nothing: {@code a = 1 or a = 2} for
   * {@code (a = 1 and b = 1) or (a = 2 and b = 2)}. Where that is false, so is the condition.
   */
  public static @Nullable Expression implied(Expression condition, Predicate<Expression> isWithin) {
    if (isWithin.test(condition)) {
      return condition;
    }
    if (condition.op() != Op.AND && condition.op() != Op.OR) {
      return null;
    }
    List<Expression> parts = new ArrayList<>();
    for (Expression operand : condition.operands()) {
      Expression part = implied(operand, isWithin);
      if (part != null) {
        parts.add(part);
      } else if (condition.op() == Op.OR) {
        return null;
      }
    }
    return parts.isEmpty() ? null : chain(condition.op(), parts);
  }

  private static Expression chain(Op op, List<Expression> links) {
    return links.size() == 1 ? links.get(0) : Expression.of(op, DataType.BOOLEAN, null, links);
  }
}
