package io.howdah.expression;

import static java.util.Collections.singletonList;

import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code ||} and the functions of text. They count in code points; an empty result is null. */
final class TextFunctions {
  private TextFunctions() {}

  /** A function whose first argument is text, and which is null when that is. */
  abstract static class OfText extends Term {
    private final Term subject;

    OfText(Bound subject) {
      super(Types.ofTextFrom(singletonList(subject)));
      this.subject = subject.term();
    }

    abstract @Nullable Span apply(Span text, Row row);

    @Override
    final @Nullable Span text(Row row) {
      Span text = subject.text(row);
      return text == null ? null : apply(text, row);
    }
  }

  /** {@code text(x)}: the same bytes, now with an order. */
  static final class Declared extends Term {
    private final Term subject;

    Declared(Term subject) {
      super(Type.TEXT);
      this.subject = subject;
    }

    @Override
    @Nullable Span text(Row row) {
      return subject.text(row);
    }
  }

  static final class Concatenation extends Term {
    private final Term[] parts;
    private final TextBuilder result;

    Concatenation(Tree tree, List<Bound> parts) {
      super(Types.ofTextFrom(parts));
      this.parts = parts.stream().map(Bound::term).toArray(Term[]::new);
      this.result = new TextBuilder(tree);
    }

    @Override
    @Nullable Span text(Row row) {
      result.clear();
      for (Term part : parts) {
        Span text = part.text(row);
        if (text == null) {
          return null;
        }
        result.append(text);
      }
      return result.build();
    }
  }

  static final class LetterCase extends OfText {
    private final char firstChanged;
    private final UnaryOperator<String> beyondAscii;
    private final TextBuilder result;

    private LetterCase(
        Tree call, Bound subject, char firstChanged, UnaryOperator<String> beyondAscii) {
      super(subject);
      this.firstChanged = firstChanged;
      this.beyondAscii = beyondAscii;
      this.result = new TextBuilder(call);
    }

    static Term lower(Tree call, List<Bound> arguments) {
      return new LetterCase(call, arguments.get(0), 'A', text -> text.toLowerCase(Locale.ROOT));
    }

    static Term upper(Tree call, List<Bound> arguments) {
      return new LetterCase(call, arguments.get(0), 'a', text -> text.toUpperCase(Locale.ROOT));
    }

    @Override
    @Nullable Span apply(Span text, Row row) {
      result.clear();
      result.append(text);
      Span copy = result.build();
      if (copy == null || changeAscii(copy.buffer(), copy.length())) {
        return copy;
      }
      result.clear();
      result.append(Span.of(beyondAscii.apply(text.toString())));
      return result.build();
    }

    /** Returns whether all the bytes were ASCII. */
    private boolean changeAscii(byte[] bytes, int length) {
      int seen = 0;
      for (int i = 0; i < length; i++) {
        byte next = bytes[i];
        seen |= next;
        if (next >= firstChanged && next < firstChanged + 26) {
          bytes[i] = (byte) (next ^ 0x20);
        }
      }
      return seen >= 0;
    }
  }

  static final class Trim extends OfText {
    private final Span result = new Span();

    Trim(Bound subject) {
      super(subject);
    }

    @Override
    @Nullable Span apply(Span text, Row row) {
      return nullIfEmpty(result.setTrimmed(text));
    }
  }

  static final class Length extends NumberTerm {
    private final Term subject;
    private final Decimal result = new Decimal();

    Length(Term subject) {
      this.subject = subject;
    }

    @Override
    @Nullable Decimal number(Row row) {
      Span text = subject.text(row);
      return text == null ? null : result.set(text.characters(), 0);
    }
  }

  static final class Substring extends OfText {
    private final Tree call;
    private final NumberTerm start;
    private final @Nullable NumberTerm count;
    private final Span result = new Span();

    Substring(Tree call, List<Bound> arguments) {
      super(arguments.get(0));
      this.call = call;
      start = arguments.get(1).asNumber();
      count = arguments.size() > 2 ? arguments.get(2).asNumber() : null;
    }

    @Override
    @Nullable Span apply(Span text, Row row) {
      Decimal first = start.number(row);
      if (first == null) {
        return null;
      }
      long position = Arithmetic.wholeNumber(first, call.child(1));
      long skipped = position < 0 ? Math.max(0, text.characters() + position) : position - 1;
      int from = text.advance(0, skipped);
      if (count == null) {
        return nullIfEmpty(result.set(text, from, text.length()));
      }
      Decimal wanted = count.number(row);
      if (wanted == null) {
        return null;
      }
      // As in SQL, position 0 lies before the text and uses up one of the count.
      long taken = Arithmetic.wholeNumber(wanted, call.child(2)) + Math.min(skipped, 0);
      return nullIfEmpty(result.set(text, from, text.advance(from, taken)));
    }
  }

  static final class Replace extends OfText {
    private final Term target;
    private final Term replacement;
    private final TextBuilder result;

    Replace(Tree call, List<Bound> arguments) {
      super(arguments.get(0));
      target = arguments.get(1).term();
      replacement = arguments.get(2).term();
      result = new TextBuilder(call);
    }

    @Override
    @Nullable Span apply(Span text, Row row) {
      Span from = target.text(row);
      Span to = replacement.text(row);
      if (from == null || to == null) {
        return null;
      }
      return from.length() == 0 ? nullIfEmpty(text) : replace(text, from, to);
    }

    private @Nullable Span replace(Span text, Span from, Span to) {
      result.clear();
      int copied = 0;
      int at = 0;
      while (at < text.length()) {
        if (text.at(at) == from.at(0) && text.holds(from, at)) {
          result.append(text, copied, at);
          result.append(to);
          at += from.length();
          copied = at;
        } else {
          at++;
        }
      }
      result.append(text, copied, at);
      return result.build();
    }
  }
}
