package io.howdah.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.howdah.bytes.Span;

/** re2j's search, which is slow, but linear in the text's length whatever the pattern. */
final class LinearSearch implements Search {
  private final Matcher matcher;
  private String decoded = "";

  // The place that was last converted, from which the next is seldom far.
  private int index;
  private int offset;

  LinearSearch(Pattern pattern) {
    matcher = pattern.matcher("");
  }

  @Override
  public void reset(Span text) {
    decoded = text.toString();
    matcher.reset(decoded);
    index = 0;
    offset = 0;
  }

  @Override
  public boolean find(int from) {
    while (offset < from) {
      offset += bytesAt(index++);
    }
    while (offset > from) {
      offset -= bytesAt(--index);
    }
    return matcher.find(index);
  }

  @Override
  public int start(int group) {
    return offsetOf(matcher.start(group));
  }

  @Override
  public int end(int group) {
    return offsetOf(matcher.end(group));
  }

  private int offsetOf(int wanted) {
    if (wanted < 0) {
      return -1;
    }
    while (index < wanted) {
      offset += bytesAt(index++);
    }
    while (index > wanted) {
      offset -= bytesAt(--index);
    }
    return offset;
  }

  /** Each of a pair of surrogates stands for half of four bytes. */
  private int bytesAt(int at) {
    char unit = decoded.charAt(at);
    return unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
  }
}
