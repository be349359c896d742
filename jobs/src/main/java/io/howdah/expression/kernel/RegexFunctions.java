package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import io.howdah.regex.Regex;
import io.howdah.regex.Search;

/** The functions that take a regular expression, in RE2's syntax and linear time. */
public final class RegexFunctions {
  private RegexFunctions() {}

  /** Where to look for the next match: after an empty one, a character further on. */
  static int afterMatch(Search search, Span text) {
    int end = search.end(0);
    return end > search.start(0) ? end : Math.max(end + 1, text.advance(end, 1));
  }

  public static final class Finds extends Strict.OfNumbers {
    private final FirstMatches matches;

    Finds(Call call) {
      super(call);
      matches = call.firstMatches();
    }

    @Override
    void apply(int row) {
      setTruth(row, matches.isFound(row, textAt(0).get(row, text)));
    }
  }

  public static final class Extract extends Strict.OfText {
    private final FirstMatches matches;
    private final int handle;

    Extract(Call call) {
      super(call);
      matches = call.firstMatches();
      handle = matches.take(Integer.parseInt(call.constant(2)));
    }

    @Override
    void apply(int row) {
      setUnlessEmpty(row, matches.narrow(row, textAt(0).get(row, text), handle));
    }
  }

  /** Replaces every match by its last operands: text, then any number of a group and more text. */
  public static final class Replace extends Strict.OfText {
    private final Regex regex;
    private final Span subject = new Span();

    Replace(Call call) {
      super(call);
      regex = new Regex(call.constant(1));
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
        from = afterMatch(search, subject);
      }
      append(subject, copied, subject.length());
      finish(row);
    }

    private void appendReplacement(int row, Search search) {
      append(textAt(2).get(row, text));
      for (int position = 3; position < argumentCount(); position += 2) {
        int group = (int) numbersAt(position).values()[row];
        if (search.start(group) >= 0) {
          append(subject, search.start(group), search.end(group));
        }
        append(textAt(position + 1).get(row, text));
      }
    }
  }
}
