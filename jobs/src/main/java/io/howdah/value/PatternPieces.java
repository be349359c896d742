package io.howdah.value;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes java.time patterns apart. */
final class PatternPieces {
  private static final int LONGEST_PATTERN = 200;

  /** Quoted text, or a run of one letter, or anything else. */
  private static final Pattern PIECE =
      Pattern.compile("(?:'[^']*+')++|(\\p{Alpha})\\1*+|.", Pattern.DOTALL);

  private static final Pattern SIGN = Pattern.compile("[-/.,:_ ]|'[A-Z]'");

  private PatternPieces() {}

  /** Whether a piece is one of the usual ASCII characters that stand between fields. */
  static boolean isSign(String piece) {
    return SIGN.matcher(piece).matches();
  }

  /** A field's letter, or a sign without its quotes. */
  static char symbol(String piece) {
    return piece.charAt(piece.length() / 2);
  }

  /** Throws IllegalArgumentException, with the reason, if the pattern is too long. */
  static List<String> of(String pattern) {
    if (pattern.length() > LONGEST_PATTERN) {
      throw new IllegalArgumentException("it is longer than " + LONGEST_PATTERN + " characters");
    }
    List<String> pieces = new ArrayList<>();
    for (Matcher piece = PIECE.matcher(pattern); piece.find(); ) {
      pieces.add(piece.group());
    }
    return pieces;
  }
}
