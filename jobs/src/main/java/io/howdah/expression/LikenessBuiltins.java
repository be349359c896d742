package io.howdah.expression;

import io.howdah.expression.kernel.Likeness;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import java.util.Arrays;
import java.util.List;

/** The functions that tell how alike texts are. */
final class LikenessBuiltins {
  private LikenessBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin("levenshtein(x, y[, threshold])", LikenessBuiltins::levenshtein),
        new Builtin("jaro_winkler_similarity(x, y)", LikenessBuiltins::similarity),
        new Builtin(
            "soundex(x)", call -> call.safe(Likeness.Sound.class, call.textType(), call.text(0))));
  }

  private static Expression levenshtein(Arguments call) {
    return call.size() == 2
        ? call.fallible(Likeness.Levenshtein.class, Types.INT, call.text(0), call.text(1))
        : call.fallible(
            Likeness.Levenshtein.class, Types.INT, call.text(0), call.text(1), call.whole(2));
  }

  private static Expression similarity(Arguments call) {
    return call.fallible(Likeness.Similarity.class, DataType.DOUBLE, call.text(0), call.text(1));
  }
}
