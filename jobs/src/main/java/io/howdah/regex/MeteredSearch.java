package io.howdah.regex;

import com.google.re2j.Syntax;
import io.howdah.bytes.Span;
import java.util.regex.Matcher;

/**
 * The JDK's search, which is quick but backtracks. Where it reads a text too often, or runs out of
 * stack, a linear search takes over for the rest of that text.
 */
final class MeteredSearch implements Search {
  private final MeteredText symbols;
  private final Matcher matcher;
  private final Search linear;
  private final Span text = new Span();
  private boolean gaveUp;

  MeteredSearch(Syntax pattern, Search linear) {
    Alphabet alphabet = new Alphabet(pattern);
    symbols = new MeteredText(alphabet);
    matcher = Translation.of(pattern, alphabet).matcher(symbols);
    this.linear = linear;
  }

  @Override
  public void reset(Span given) {
    text.set(given, 0, given.length());
    symbols.set(text);
    gaveUp = false;
  }

  @Override
  public boolean find(int from) {
    if (!gaveUp) {
      try {
        return matcher.find(symbols.indexAt(from));
      } catch (MeteredText.Exhausted | StackOverflowError tooHard) {
        gaveUp = true;
        linear.reset(text);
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
