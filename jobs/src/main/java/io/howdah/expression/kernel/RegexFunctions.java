package io.howdah.expression.kernel;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.howdah.bytes.Span;

/** The functions that take a regular expression, in RE2's syntax and linear time. */
final class RegexFunctions {
  private RegexFunctions() {}

  private static Matcher matcher(Call call) {
    return Pattern.compile(call.value()).matcher("");
  }

  static final class Finds extends Strict.OfNumbers {
    private final Matcher matcher;

    Finds(Call call) {
      super(call);
      matcher = matcher(call);
    }

    @Override
    void apply(int row) {
      setTruth(row, matcher.reset(textAt(0).get(row, text).toString()).find());
    }
  }

  static final class Extract extends Strict.OfText {
    private final Matcher matcher;

    Extract(Call call) {
      super(call);
      matcher = matcher(call);
    }

    @Override
    void apply(int row) {
      boolean matches = matcher.reset(textAt(0).get(row, text).toString()).find();
      String found = matches ? matcher.group((int) numbersAt(1).values()[row]) : null;
      setUnlessEmpty(row, Span.of(found == null ? "" : found));
    }
  }

  /** Replaces every match. */
  static final class Replace extends Strict.OfText {
    private final Matcher matcher;
    private final Span piece = new Span();

    Replace(Call call) {
      super(call);
      matcher = matcher(call);
    }

    @Override
    void apply(int row) {
      String subject = textAt(0).get(row, text).toString();
      matcher.reset(subject);
      begin();
      int copied = 0;
      int from = 0;
      boolean matched = false;
      while (from <= subject.length() && matcher.find(from)) {
        int end = matcher.end();
        // An empty match that touches the one before it does not count.
        if (!matched || end > copied) {
          append(piece.set(subject.substring(copied, matcher.start())));
          appendReplacement(row);
        }
        matched = true;
        copied = end;
        from = end > matcher.start() ? end : afterCharacter(subject, end);
      }
      append(piece.set(subject.substring(copied)));
      finish(row);
    }

    private void appendReplacement(int row) {
      append(textAt(1).get(row, text));
      for (int position = 2; position < argumentCount(); position += 2) {
        String found = matcher.group((int) numbersAt(position).values()[row]);
        if (found != null) {
          append(piece.set(found));
        }
        append(textAt(position + 1).get(row, text));
      }
    }

    private static int afterCharacter(String text, int offset) {
      return offset < text.length() ? text.offsetByCodePoints(offset, 1) : offset + 1;
    }
  }
}
