package io.howdah.expression.kernel;

import io.howdah.bytes.Span;

/**
 * SQL's {@code like}. It only ever returns to the latest {@code %}, so for a given pattern its time
 * is linear in the text.
 */
final class Like extends Strict.OfNumbers {
  private static final int NO_ESCAPE = Integer.MIN_VALUE;

  private final Span pattern = new Span();
  private final int escape;

  Like(Call call) {
    super(call);
    escape = expression.value() == null ? NO_ESCAPE : call.value().charAt(0);
  }

  @Override
  void apply(int row) {
    textAt(0).get(row, text);
    setTruth(row, matches(textAt(1).get(row, pattern)));
  }

  private boolean matches(Span wanted) {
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
        if (next == wanted.length()) {
          return true;
        }
        retryAt = nextChance(wanted, next, at);
        at = retryAt;
      } else if (afterPercent >= 0) {
        retryAt = nextChance(wanted, afterPercent, text.advance(retryAt, 1));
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

  /** The first offset from one on at which the rest of a pattern could start to match. */
  private int nextChance(Span wanted, int rest, int from) {
    int literal = literalAt(wanted, rest);
    return literal < 0 ? from : text.find(wanted.at(literal), from);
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
}
