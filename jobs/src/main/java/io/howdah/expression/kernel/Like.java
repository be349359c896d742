package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * SQL's {@code like}. It only ever returns to the latest {@code %}, so for a given pattern its time
 * is linear in the text.
 */
final class Like extends Strict.OfNumbers {
  private static final int NO_ESCAPE = Integer.MIN_VALUE;

  private final Span pattern = new Span();
  private final int escape;

  /** What stands around and between each {@code %} of a constant with no other special sign. */
  private final Span @Nullable [] parts;

  Like(Call call) {
    super(call);
    escape = expression.value() == null ? NO_ESCAPE : call.value().charAt(0);
    String constant = expression.operand(1).isLiteral() ? expression.operand(1).value() : null;
    parts =
        constant == null
                || !constant.contains("%")
                || constant.chars().anyMatch(sign -> sign == '_' || sign == escape)
            ? null
            : Arrays.stream(constant.split("%+", -1)).map(Span::of).toArray(Span[]::new);
  }

  @Override
  void apply(int row) {
    textAt(0).get(row, text);
    setTruth(row, parts == null ? matches(textAt(1).get(row, pattern)) : hasInTurn(parts));
  }

  private boolean hasInTurn(Span[] wanted) {
    if (!text.holds(wanted[0], 0)) {
      return false;
    }
    int at = wanted[0].length();
    for (int i = 1; i < wanted.length - 1; i++) {
      at = text.indexOf(wanted[i], at);
      if (at < 0) {
        return false;
      }
      at += wanted[i].length();
    }
    Span end = wanted[wanted.length - 1];
    return text.length() - end.length() >= at && text.holds(end, text.length() - end.length());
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
