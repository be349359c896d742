package io.howdah.expression;

import io.howdah.expression.kernel.DatePart;
import io.howdah.expression.tree.Expression;
import java.util.Arrays;
import java.util.List;

/** The functions of dates and timestamps. A timestamp has no zone, and counts as one in UTC. */
final class TimeBuiltins {
  static final String PATTERN_FIX =
      "write it with java.time's letters, whose case matters: 'dd/MM/yyyy HH:mm:ss'";

  private TimeBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin("year(x)", TimeBuiltins::datePart),
        new Builtin("month(x)", TimeBuiltins::datePart),
        new Builtin("day(x)", TimeBuiltins::datePart));
  }

  private static Expression datePart(Arguments call) {
    return call.safe(DatePart.class, Types.INT, call.date(0));
  }
}
