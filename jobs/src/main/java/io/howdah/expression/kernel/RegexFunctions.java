package io.howdah.expression.kernel;

import static java.util.Objects.requireNonNull;

import io.howdah.bytes.Span;
import io.howdah.regex.Regex;
import io.howdah.regex.Search;

/** The functions that take a regular expression, in RE2's syntax and linear time. */
final class RegexFunctions {
  private RegexFunctions() {}

  static final class Finds extends Strict.OfNumbers {
    private final FirstMatches matches;

    Finds(Call call, FirstMatches matches) {
      super(call);
      this.matches = matches;
    }

    @Override
    void apply(int row) {
      setTruth(row, matches.isFound(row, textAt(0).get(row, text)));
    }
  }

  static final class Extract extends Strict.OfText {
    private final FirstMatches matches;
    private final int handle;

    Extract(Call call, FirstMatches matches) {
      super(call);
      this.matches = matches;
      handle = matches.take(Integer.parseInt(requireNonNull(expression.operand(1).value())));
    }

    @Override
    void apply(int row) {
      setUnlessEmpty(row, matches.narrow(row, textAt(0).get(row, text), handle));
    }
  }

  /** Replaces every match. */
  static final class Replace extends Strict.OfText {
    private final Regex regex;
    private final Span subject = new Span();

    Replace(Call call) {
      super(call);
      regex = new Regex(call.value());
    }

    @Override
    void apply(int row) {
      Search search = regex.in(textAt(0).get(row, subject));
      begin();
      int copied = 0;
      int from = 0;
      boolean matched = false;
      while (from <= subject.length() && search.find(from)) {
        int start = search.start(0);
        int end = search.end(0);
        // An empty match that touches the one before it does not count.
        if (!matched || end > copied) {
          append(subject, copied, start);
          appendReplacement(row, search);
        }
        matched = true;
        copied = end;
        from = end > start ? end : Math.max(end + 1, subject.advance(end, 1));
      }
      append(subject, copied, subject.length());
      finish(row);
    }

    private void appendReplacement(int row, Search search) {
      append(textAt(1).get(row, text));
      for (int position = 2; position < argumentCount(); position += 2) {
        int group = (int) numbersAt(position).values()[row];
        if (search.start(group) >= 0) {
          append(subject, search.start(group), search.end(group));
        }
        append(textAt(position + 1).get(row, text));
      }
    }
  }
}
