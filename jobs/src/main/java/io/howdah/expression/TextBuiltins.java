package io.howdah.expression;

import io.howdah.expression.kernel.TextFunctions;
import io.howdah.expression.tree.Expression;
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
        new Builtin("replace(x, from, to)", TextBuiltins::replace));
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
