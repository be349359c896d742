package io.howdah.expression.tree;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Tells where an expression may meet a bad value. What is not known to be safe may. */
public final class Fallibility {
  private static final Set<Op> SAFE =
      EnumSet.of(
          Op.COLUMN,
          Op.LITERAL,
          Op.AND,
          Op.OR,
          Op.NOT,
          Op.IS_NULL,
          Op.COMPARE,
          Op.NOT_DISTINCT,
          Op.BETWEEN,
          Op.IN,
          Op.LIKE,
          Op.CASE,
          Op.CASE_OF,
          Op.COALESCE,
          Op.NULL_IF_EMPTY,
          Op.RETYPE);

  private Fallibility() {}

  public static boolean canFail(Expression expression) {
    return !fallibleParts(expression).isEmpty();
  }

  /** Its largest parts that may fail. A row on which none does is no bad row for the whole. */
  public static List<Expression> fallibleParts(Expression expression) {
    List<Expression> parts = new ArrayList<>();
    collect(expression, parts);
    return parts;
  }

  private static void collect(Expression expression, List<Expression> parts) {
    if (!isSafe(expression)) {
      parts.add(expression);
      return;
    }
    for (Expression operand : expression.operands()) {
      collect(operand, parts);
    }
  }

  private static boolean isSafe(Expression expression) {
    Op op = expression.op();
    return SAFE.contains(op)
        || ((op == Op.ARITHMETIC || op == Op.CALL) && expression.source() == null);
  }
}
