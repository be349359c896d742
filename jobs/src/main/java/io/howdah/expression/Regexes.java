package io.howdah.expression;

import static java.util.Collections.singletonList;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.howdah.error.Hints;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.syntax.Trees;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Binds the functions that take a regular expression, and refuses one that cannot be used. */
final class Regexes {
  private Regexes() {}

  private static Pattern compile(Bound argument) {
    String regex = argument.constant("regular expression");
    if (!RegexSize.withinLimit(regex)) {
      throw argument
          .tree()
          .wrong(
              "The regular expression is past the limit of "
                  + RegexSize.MOST_SYMBOLS
                  + " symbols, with its {n} repeats written out, or of "
                  + Trees.MOST_LEVELS
                  + " levels.",
              "use + or * for long repeats, and in (...) or a join for a long list");
    }
    if (RegexFolding.isEndless(regex)) {
      throw argument
          .tree()
          .wrong(
              "A regular expression with (?i) cannot hold the letters U+1C80 to U+1C88, even within a range.",
              "drop (?i) and match lower(x), or use a class such as \\pL");
    }
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException wrong) {
      throw argument
          .tree()
          .wrong(
              "The regular expression is not valid: "
                  + wrong.getDescription()
                  + " at "
                  + Hints.quote(wrong.getPattern())
                  + ".",
              "write it in RE2's syntax, which has no back references and no lookaround");
    }
  }

  static Expression finds(List<Bound> arguments) {
    return arguments
        .get(0)
        .asText()
        .then(Op.REGEXP_LIKE, DataType.BOOLEAN, compile(arguments.get(1)).pattern());
  }

  static Expression extract(List<Bound> arguments) {
    Pattern pattern = compile(arguments.get(1));
    Bound last = arguments.get(arguments.size() - 1);
    String number = arguments.size() > 2 ? last.constant("group") : "0";
    Expression group =
        group(number.matches("\\d{1,9}") ? Integer.parseInt(number) : -1, pattern, last.tree());
    return Expression.of(
        Op.REGEXP_EXTRACT,
        Types.ofTextFrom(arguments.subList(0, 1)),
        pattern.pattern(),
        Arrays.asList(arguments.get(0).asText(), group));
  }

  /** In the replacement, {@code $1} and {@code \1} both name a group. */
  static Expression replace(Tree call, List<Bound> arguments) {
    Pattern pattern = compile(arguments.get(1));
    String text = arguments.get(2).constant("replacement");
    List<Expression> operands = new ArrayList<>(singletonList(arguments.get(0).asText()));
    StringBuilder literal = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      char symbol = text.charAt(at++);
      char next = at < text.length() ? text.charAt(at) : ' ';
      if ((symbol == '$' || symbol == '\\') && next >= '0' && next <= '9') {
        operands.add(Expression.literal(literal.toString(), DataType.STRING));
        operands.add(group(text.charAt(at++) - '0', pattern, call.child(2)));
        literal.setLength(0);
      } else {
        literal.append(
            symbol == '\\' && (next == '\\' || next == '$') ? text.charAt(at++) : symbol);
      }
    }
    operands.add(Expression.literal(literal.toString(), DataType.STRING));
    return Expression.of(
            Op.REGEXP_REPLACE,
            Types.ofTextFrom(arguments.subList(0, 1)),
            pattern.pattern(),
            operands)
        .blaming(Bound.source(call));
  }

  private static Expression group(int group, Pattern pattern, Tree place) {
    if (group < 0 || group > pattern.groupCount()) {
      throw place.wrong(
          "The regular expression has no such group.",
          "use a number from 0, the whole match, to " + pattern.groupCount());
    }
    return Expression.literal(String.valueOf(group), DataType.BIGINT);
  }
}
