package io.howdah.expression.tree;

import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression as it is serialized: flat, since Java's own walk of a deep one overflows the stack.
 */
final class Postfix implements Serializable {
  private static final long serialVersionUID = 1L;

  private final List<Part> parts = new ArrayList<>();

  Postfix(Expression whole) {
    whole.forEach(part -> parts.add(new Part(part)));
  }

  private Object readResolve() {
    List<Expression> stack = new ArrayList<>();
    for (Part part : parts) {
      List<Expression> operands = stack.subList(stack.size() - part.operands, stack.size());
      Expression made = part.over(operands);
      operands.clear();
      stack.add(made);
    }
    return stack.get(0);
  }

  private static final class Part implements Serializable {
    private static final long serialVersionUID = 1L;

    final int operands;
    private final Op op;
    private final DataType type;
    private final @Nullable String value;
    private final @Nullable Column column;
    private final @Nullable Class<?> kernel;
    private final @Nullable Source source;

    Part(Expression expression) {
      operands = expression.operands().size();
      op = expression.op();
      type = expression.type();
      value = expression.value();
      column = op == Op.COLUMN ? expression.column() : null;
      kernel = expression.kernel();
      source = expression.source();
    }

    Expression over(List<Expression> made) {
      return new Expression(op, type, value, made, column, kernel, source);
    }
  }
}
