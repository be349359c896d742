package io.howdah.expression;

import io.howdah.expression.syntax.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures a regular expression before it is compiled. re2j writes counted repeats out, so that
 * {@code ((a{999}){999}){999}} would take all the memory, and it recurses over what it wrote.
 */
final class RegexSize {
  static final int MOST_SYMBOLS = 2000;

  /** One symbol. Brackets that are quoted, escaped or in a class must not count as a group's. */
  private static final Pattern SYMBOL =
      Pattern.compile(
          "\\\\Q.*?(?:\\\\E|\\z)|\\\\[pPx]\\{[^}]*+}|\\\\."
              + "|\\[\\^?+]?+(?:\\[:\\^?[a-z]++:]|\\\\.|[^]])*+]"
              + "|\\(\\?[-imsU]*+\\)|\\{(\\d{1,4})(?:,(\\d{0,4}))?}|.",
          Pattern.DOTALL);

  private RegexSize() {}

  static boolean withinLimit(String regex) {
    if (regex.length() > MOST_SYMBOLS) {
      return false;
    }
    Deque<Integer> sizesAtOpening = new ArrayDeque<>();
    int size = 0;
    int repeatable = 0;
    Matcher symbol = SYMBOL.matcher(regex);
    while (size <= MOST_SYMBOLS && sizesAtOpening.size() <= Trees.MOST_LEVELS && symbol.find()) {
      String text = symbol.group();
      if (symbol.group(1) != null) {
        int added = repeatable * (mostRepeats(symbol) - 1);
        size += added;
        repeatable += added;
      } else if (text.equals("(")) {
        sizesAtOpening.push(size++);
      } else if (text.equals(")") && !sizesAtOpening.isEmpty()) {
        repeatable = ++size - sizesAtOpening.pop();
      } else if (text.startsWith("\\Q")) {
        size += text.length();
        repeatable = Math.max(repeatable, 1);
      } else {
        size++;
        // After a flag group or another repeat, a count still repeats what came before them.
        repeatable = text.startsWith("(?") || "*+?".contains(text) ? repeatable + 1 : 1;
      }
    }
    return size <= MOST_SYMBOLS && sizesAtOpening.size() <= Trees.MOST_LEVELS;
  }

  private static int mostRepeats(Matcher count) {
    String most = count.group(2);
    return Math.max(1, Integer.parseInt(most == null || most.isEmpty() ? count.group(1) : most));
  }
}
