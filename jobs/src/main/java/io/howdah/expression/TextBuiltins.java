package io.howdah.expression;

import io.howdah.expression.kernel.TextFunctions;
import io.howdah.expression.kernel.TextParts;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.DataType;
import java.util.Arrays;
import java.util.List;

/** The functions that measure, cut and join text. */
final class TextBuiltins {
  private TextBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin(
            "length(x)",
            call -> call.safe(TextFunctions.Length.class, DataType.BIGINT, call.get(0).asText())),
        new Builtin("lower(x)", TextBuiltins::letterCase),
        new Builtin("upper(x)", TextBuiltins::letterCase),
        new Builtin(
            "trim(x)",
            call -> call.safe(TextFunctions.Trim.class, call.textType(), call.get(0).asText())),
        new Builtin("substr(x, start[, count])", TextBuiltins::substr),
        new Builtin("replace(x, from, to)", TextBuiltins::replace),
        new Builtin("concat(x[, y, ...])", TextBuiltins::concat),
        new Builtin("concat_ws(separator[, x, ...])", TextBuiltins::join),
        new Builtin(
            "instr(x, part)",
            call -> call.safe(TextParts.Position.class, Types.INT, call.text(0), call.text(1))),
        new Builtin("lpad(x, length[, pad])", TextBuiltins::pad),
        new Builtin("rpad(x, length[, pad])", TextBuiltins::pad),
        new Builtin("split_part(x, separator, number)", TextBuiltins::splitPart));
  }

  private static Expression concat(Arguments call) {
    return Expression.of(Op.CONCAT, Types.ofTextFrom(call.all()), null, call.texts())
        .blaming(Bound.source(call.tree()));
  }

  private static Expression join(Arguments call) {
    return call.fallible(
        TextParts.Join.class,
        Types.ofTextFrom(call.all()),
        call.texts().toArray(new Expression[0]));
  }

  private static Expression pad(Arguments call) {
    Expression pad = call.size() > 2 ? call.text(2) : Arguments.literal(" ");
    return call.fallible(TextParts.Pad.class, call.textType(), call.text(0), call.whole(1), pad);
  }

  private static Expression splitPart(Arguments call) {
    return call.fallible(
        TextParts.SplitPart.class, call.textType(), call.text(0), call.text(1), call.whole(2));
  }

  private static Expression letterCase(Arguments call) {
    return call.fallible(TextFunctions.LetterCase.class, call.textType(), call.get(0).asText());
  }

  private static Expression substr(Arguments call) {
    Expression text = call.get(0).asText();
    return call.size() == 2
        ? call.safe(TextFunctions.Substring.class, call.textType(), text, call.whole(1))
        : call.safe(
            TextFunctions.Substring.class, call.textType(), text, call.whole(1), call.whole(2));
  }

  private static Expression replace(Arguments call) {
    return call.fallible(
        TextFunctions.Replace.class,
        call.textType(),
        call.get(0).asText(),
        call.get(1).asText(),
        call.get(2).asText());
  }
}
