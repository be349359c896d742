package io.howdah.regex;

import com.google.re2j.Syntax;
import io.howdah.bytes.Span;
import java.util.regex.Matcher;

/**
 * The JDK's search, which is quick but backtracks. Where it reads a text too often, or runs out of
 * stack, a linear search takes over for the rest of that text.
 */
final class MeteredSearch implements Search {
  /**
   * A matcher notes where its loops have failed in a table that never shrinks, and clears all of it
   * for each search. So it is replaced after one that took more reads than this.
   */
  private static final int MOST_READS_OF_A_KEPT_MATCHER = 1 << 10;

  private final MeteredText symbols;
  private final Search linear;
  private Matcher matcher;
  private long lastReads;
  private boolean gaveUp;

  MeteredSearch(Syntax pattern, Search linear) {
    Alphabet alphabet = new Alphabet(pattern);
    symbols = new MeteredText(alphabet);
    matcher = Translation.of(pattern, alphabet).matcher(symbols);
    this.linear = linear;
  }

  @Override
  public void reset(Span text) {
    symbols.set(text);
    gaveUp = false;
  }

  @Override
  public boolean find(int from) {
    if (!gaveUp) {
      if (lastReads > MOST_READS_OF_A_KEPT_MATCHER) {
        matcher = matcher.pattern().matcher(symbols);
      }
      long readsLeft = symbols.readsLeft();
      try {
        return matcher.find(symbols.indexAt(from));
      } catch (MeteredText.Exhausted | StackOverflowError tooHard) {
        gaveUp = true;
        linear.reset(symbols.text());
      } finally {
        lastReads = readsLeft - symbols.readsLeft();
      }
    }
    return linear.find(from);
  }

  @Override
  public int start(int group) {
    return gaveUp ? linear.start(group) : symbols.offsetOf(matcher.start(group));
  }

  @Override
  public int end(int group) {
    return gaveUp ? linear.end(group) : symbols.offsetOf(matcher.end(group));
  }
}
