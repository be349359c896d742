package io.howdah.expression;

import static java.util.stream.Collectors.toList;

import io.howdah.error.BadValueException;
import io.howdah.expression.kernel.Kernel;
import io.howdah.expression.kernel.Kernels;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Kind;
import java.util.Arrays;
import java.util.List;

/** The arguments of one call, from which a {@link Builtin} makes its expression. */
final class Arguments {
  /** Longer text is computed for each row, to keep the plan small. */
  private static final int LONGEST_FOLDED = 1000;

  private final Tree call;
  private final List<Bound> values;

  Arguments(Tree call, List<Bound> values) {
    this.call = call;
    this.values = values;
  }

  static Expression literal(String text) {
    return Expression.literal(text, DataType.UNTYPED);
  }

  Tree tree() {
    return call;
  }

  List<Bound> all() {
    return values;
  }

  int size() {
    return values.size();
  }

  Bound get(int position) {
    return values.get(position);
  }

  Expression text(int position) {
    return get(position).asCastText();
  }

  List<Expression> texts() {
    return values.stream().map(Bound::asCastText).collect(toList());
  }

  Expression whole(int position) {
    return get(position).asWhole();
  }

  Expression wholeOr(int position, int absent) {
    return position < size()
        ? whole(position)
        : Expression.literal(String.valueOf(absent), DataType.BIGINT);
  }

  Expression date(int position) {
    return get(position).as(Kind.DATE);
  }

  Expression timestamp(int position) {
    return get(position).as(Kind.TIMESTAMP);
  }

  /** The type of text that is made from the first argument. */
  DataType textType() {
    return Types.ofTextFrom(values.subList(0, 1));
  }

  /** A call of a kernel for which no value is bad, so that rules may move it freely. */
  Expression safe(Class<? extends Kernel> kernel, DataType type, Expression... operands) {
    return folded(Expression.call(call.value(), kernel, type, Arrays.asList(operands)));
  }

  /** A call of a kernel that may meet a bad value, or make one past a limit. */
  Expression fallible(Class<? extends Kernel> kernel, DataType type, Expression... operands) {
    return folded(
        Expression.call(call.value(), kernel, type, Arrays.asList(operands))
            .blaming(Bound.source(call)));
  }

  /** A bad value is left for the run, in which a condition may keep every row from it. */
  private static Expression folded(Expression expression) {
    if (!expression.operands().stream().allMatch(Expression::isLiteral)) {
      return expression;
    }
    try {
      Expression value = Kernels.fold(expression);
      return String.valueOf(value.value()).length() > LONGEST_FOLDED ? expression : value;
    } catch (BadValueException bad) {
      return expression;
    }
  }
}
