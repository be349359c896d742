package io.howdah.expression;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the regular expressions that re2j 1.8 never finishes compiling. To ignore case it follows a
 * letter's other cases until it is back at the letter, and since Java 11 there are nine old
 * Cyrillic letters to which it never returns.
 */
final class RegexFolding {
  private static final int FIRST_ENDLESS = 0x1c80;
  private static final int LAST_ENDLESS = 0x1c88;
  private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[msU]*i");
  private static final Pattern CHARACTER =
      Pattern.compile("\\\\x\\{0*(\\p{XDigit}{1,6})}|\\\\?(.)", Pattern.DOTALL);

  private RegexFolding() {}

  /** Whether it ignores case and names one of those letters, alone or within a range. */
  static boolean isEndless(String regex) {
    if (!IGNORES_CASE.matcher(regex).find()) {
      return false;
    }
    int beforeLast = 0;
    int last = 0;
    for (Matcher character = CHARACTER.matcher(regex); character.find(); ) {
      String hex = character.group(1);
      int high = hex == null ? character.group(2).codePointAt(0) : Integer.parseInt(hex, 16);
      int low = last == '-' ? Math.min(beforeLast, high) : high;
      if (low <= LAST_ENDLESS && high >= FIRST_ENDLESS) {
        return true;
      }
      beforeLast = last;
      last = high;
    }
    return false;
  }
}
