package io.howdah.expression;

import io.howdah.expression.kernel.Picks;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Kind;
import java.util.Arrays;
import java.util.List;

/** The functions that give one of their arguments. */
final class ChoiceBuiltins {
  private ChoiceBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin("coalesce(x[, y, ...])", ChoiceBuiltins::coalesce),
        new Builtin("nvl(x, y)", ChoiceBuiltins::coalesce),
        new Builtin("if(condition, x, y)", call -> Operations.choice(Op.CASE, call.all(), 0)),
        new Builtin("nullif(x, y)", ChoiceBuiltins::nullIf),
        new Builtin("greatest(x, y[, ...])", ChoiceBuiltins::extreme),
        new Builtin("least(x, y[, ...])", ChoiceBuiltins::extreme));
  }

  private static Expression coalesce(Arguments call) {
    DataType type = Types.forChoice(call.all());
    return Expression.of(Op.COALESCE, type, null, Operations.as(type.kind(), call.all()));
  }

  /** Not a {@code case}, which would evaluate its subject twice at each level of nesting. */
  private static Expression nullIf(Arguments call) {
    Kind kind = Types.forEquality(call.all());
    Expression subject = call.get(0).as(kind);
    Expression result =
        call.safe(Picks.NullIf.class, subject.type(), subject, call.get(1).as(kind));
    return call.get(0).type().kind() == Kind.DATE ? call.get(0).with(result).as(Kind.DATE) : result;
  }

  private static Expression extreme(Arguments call) {
    Kind kind = Types.forOrdering(call.all());
    return call.safe(
        Picks.Extreme.class,
        Types.ofOneOf(call.all(), kind),
        Operations.as(kind, call.all()).toArray(new Expression[0]));
  }
}
