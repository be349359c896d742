package io.howdah.expression;

import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import java.util.List;

/**
 * SQL's {@code like}. It only ever returns to the latest {@code %}, so for a given pattern its time
 * is linear in the text.
 */
final class Like extends TruthTerm {
  private static final int NO_ESCAPE = Integer.MIN_VALUE;

  private final Term subject;
  private final Term pattern;
  private final int escape;

  Like(List<Bound> operands) {
    subject = operands.get(0).term();
    pattern = operands.get(1).term();
    escape = operands.size() > 2 ? escape(operands.get(2).tree()) : NO_ESCAPE;
  }

  @Override
  public Truth test(Row row) {
    Span text = subject.text(row);
    Span wanted = pattern.text(row);
    return text == null || wanted == null ? Truth.NULL : Truth.of(matches(text, wanted));
  }

  private boolean matches(Span text, Span wanted) {
    int at = 0;
    int next = 0;
    int afterPercent = -1;
    int retryAt = 0;
    while (at < text.length()) {
      int literal = literalAt(wanted, next);
      if (literal >= 0 && wanted.at(literal) == text.at(at)) {
        at++;
        next = literal + 1;
      } else if (isWildcard(wanted, next, '_')) {
        at = text.advance(at, 1);
        next++;
      } else if (isWildcard(wanted, next, '%')) {
        afterPercent = ++next;
        retryAt = at;
        if (next == wanted.length()) {
          return true;
        }
      } else if (afterPercent >= 0) {
        retryAt = text.advance(retryAt, 1);
        at = retryAt;
        next = afterPercent;
      } else {
        return false;
      }
    }
    while (isWildcard(wanted, next, '%')) {
      next++;
    }
    return next == wanted.length();
  }

  /** The offset of the byte that the pattern asks for at this offset, or -1 if it asks for none. */
  private int literalAt(Span wanted, int offset) {
    if (offset == wanted.length()) {
      return -1;
    }
    byte symbol = wanted.at(offset);
    if (symbol == escape) {
      return Math.min(offset + 1, wanted.length() - 1);
    }
    return symbol == '%' || symbol == '_' ? -1 : offset;
  }

  private static boolean isWildcard(Span wanted, int offset, char wildcard) {
    return offset < wanted.length() && wanted.at(offset) == wildcard;
  }

  private static int escape(Tree tree) {
    String text = tree.value();
    if (text.length() != 1 || text.charAt(0) > '~' || "%_".contains(text)) {
      throw tree.wrong(
          "The escape must be one ASCII character other than % and _.",
          "write, for example, like '100!%' escape '!'");
    }
    return text.charAt(0);
  }
}
