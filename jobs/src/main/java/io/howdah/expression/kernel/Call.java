package io.howdah.expression.kernel;

import static java.util.Objects.requireNonNull;

import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a kernel is made from: its expression, and the kernels of the operands. */
final class Call {
  final Expression expression;
  final int capacity;

  /** Null for a literal, which gets a vector only if it is asked for: a list may have thousands. */
  private final @Nullable Kernel[] compiled;

  private final Map<List<String>, FirstMatches> matches;

  Call(
      Expression expression,
      @Nullable Kernel[] compiled,
      int capacity,
      Map<List<String>, FirstMatches> matches) {
    this.matches = matches;
    this.expression = expression;
    this.compiled = compiled;
    this.capacity = capacity;
  }

  Kernel operand(int position) {
    Kernel kernel = compiled[position];
    return kernel == null ? new Literal(expression.operand(position), capacity) : kernel;
  }

  Kernel[] operands() {
    Kernel[] kernels = new Kernel[expression.operands().size()];
    for (int position = 0; position < kernels.length; position++) {
      kernels[position] = operand(position);
    }
    return kernels;
  }

  String value() {
    return requireNonNull(expression.value());
  }

  /** The value of an operand that the binder has made sure is a literal, and not null. */
  String constant(int position) {
    return requireNonNull(expression.operand(position).value());
  }

  /** The matches of the second operand in the first, which other kernels may share. */
  FirstMatches firstMatches() {
    return matches.computeIfAbsent(
        Arrays.asList(expression.operand(0).signature(), constant(1)),
        key -> new FirstMatches(constant(1), capacity));
  }

  boolean is(Conversion conversion) {
    return conversion.name().equals(expression.value());
  }
}
