package io.howdah.expression.syntax;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/** Explains a token that the grammar did not expect, by what its writer most likely meant. */
final class SyntaxErrors {
  private static final String FLOW_STYLE =
      "if this is in a YAML [list] or {map}, a comma has cut it short: quote the whole item, or use block style";
  private static final String ODD_NAMES =
      "put a column name that has spaces or signs, or is a keyword, in double quotes: \"unit price\"";

  private final Phrase phrase;
  private final List<Token> tokens;

  SyntaxErrors(Phrase phrase, List<Token> tokens) {
    this.phrase = phrase;
    this.tokens = tokens;
  }

  PipelineException at(Token token) {
    if (token.getType() == Token.EOF) {
      return endsEarly(token);
    }
    String text = token.getText();
    if (text.equals("'") || text.equals("\"")) {
      return wrong(
          token,
          "This quote is never closed.",
          "close it, and write a quote inside quotes twice; " + FLOW_STYLE);
    }
    if (token.getType() == ExpressionLexer.CLOSE && unclosedParentheses() < 0) {
      return wrong(token, "This ')' closes nothing.", "remove it; " + FLOW_STYLE);
    }
    return wrong(token, "The expression cannot have " + Hints.quote(text) + " here.", fixFor(text));
  }

  private PipelineException endsEarly(Token end) {
    if (tokens.size() == 1) {
      return wrong(end, "The expression is empty.", "write a column's name or an expression");
    }
    if (unclosedParentheses() > 0) {
      return wrong(end, "A '(' is never closed.", "add the ')'; " + FLOW_STYLE);
    }
    if (count(ExpressionLexer.CASE) > count(ExpressionLexer.END)) {
      return wrong(
          end, "A case has no end.", "write case when CONDITION then VALUE else VALUE end");
    }
    return wrong(end, "The expression ends too early.", "complete it; " + ODD_NAMES);
  }

  private static String fixFor(String text) {
    switch (text.toLowerCase(Locale.ROOT)) {
      case "==":
        return "compare with a single =";
      case "&&":
      case "&":
        return "write and";
      case "|":
        return "write or; || joins text";
      case "!":
        return "write not";
      case "--":
        return "write a comment the YAML way, after #, and two minus signs as - -";
      case "${":
        return "in an expression, write a parameter as :name";
      case "`":
      case "[":
        return "write an odd column name in double quotes, and a list as in ('a', 'b'); for split(x, ',')[0] write split_part(x, ',', 1)";
      case "‘":
      case "’":
      case "“":
      case "”":
        return "use straight quotes: 'text' and \"column name\"";
      case ",":
        return "write several expressions as a YAML list, [a, b], and a number with a point, 1.5";
      case ".":
        return "name a column without its table; if both sides of a join with shops have city, the right one is shops_city; put a name with a dot in double quotes";
      case "as":
        return "as NAME ends an item of select or compute; put a name with spaces in double quotes";
      case "nulls":
      case "asc":
      case "desc":
        return "asc or desc ends an item of an order, and nulls always come last; write several items as a YAML list, [a desc, b]";
      case "=":
      case "<":
      case "<=":
      case ">":
      case ">=":
        return "put one of = <> < <= > >= between two values, and join comparisons with and";
      default:
        return "check for a missing operator or value; put text in single quotes; " + ODD_NAMES;
    }
  }

  private long unclosedParentheses() {
    return count(ExpressionLexer.OPEN) - count(ExpressionLexer.CLOSE);
  }

  private long count(int type) {
    return tokens.stream().filter(token -> token.getType() == type).count();
  }

  private PipelineException wrong(Token token, String problem, String fix) {
    return phrase.wrong(token.getStartIndex(), problem, fix);
  }
}
