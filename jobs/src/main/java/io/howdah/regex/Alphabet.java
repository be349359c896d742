package io.howdah.regex;

import com.google.re2j.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Gives one symbol to all the characters that a pattern cannot tell apart; ASCII stands for itself.
 * Then a symbol is one {@code char}, and even {@code \pL} is a short list of them.
 */
final class Alphabet {
  private static final int ASCII = 0x80;

  /** In order, the code points at which a range of the pattern starts, or has just ended. */
  private final int[] cuts;

  /** The symbol for the code points from each cut up to the next. */
  private final char[] symbols;

  Alphabet(Syntax pattern) {
    List<int[]> classes = new ArrayList<>();
    collectClasses(pattern, classes);
    cuts = cuts(classes);
    symbols = new char[cuts.length];
    Map<BitSet, Character> byClasses = new HashMap<>();
    for (int i = 0; i < cuts.length; i++) {
      BitSet holders = new BitSet();
      for (int number = 0; number < classes.size(); number++) {
        holders.set(number, holds(classes.get(number), cuts[i]));
      }
      byClasses.putIfAbsent(holders, (char) (ASCII + byClasses.size()));
      symbols[i] = byClasses.get(holders);
    }
  }

  /** The symbol for a code point outside ASCII. */
  char symbol(int codePoint) {
    int found = Arrays.binarySearch(cuts, codePoint);
    return symbols[found >= 0 ? found : Math.max(0, -found - 2)];
  }

  /** The symbols for the ranges of one of the pattern's characters. */
  BitSet symbols(int[] ranges) {
    BitSet held = new BitSet();
    for (int ascii = 0; ascii < ASCII; ascii++) {
      held.set(ascii, holds(ranges, ascii));
    }
    for (int i = 0; i < cuts.length; i++) {
      held.set(symbols[i], holds(ranges, cuts[i]));
    }
    return held;
  }

  private static void collectClasses(Syntax node, List<int[]> classes) {
    if (node.kind == Syntax.Kind.CHARACTER) {
      classes.add(node.ranges);
    }
    for (Syntax part : node.parts) {
      collectClasses(part, classes);
    }
  }

  private static int[] cuts(List<int[]> classes) {
    TreeSet<Integer> cuts = new TreeSet<>();
    cuts.add(ASCII);
    for (int[] ranges : classes) {
      for (int i = 0; i < ranges.length; i += 2) {
        cuts.add(ranges[i]);
        cuts.add(ranges[i + 1] + 1);
      }
    }
    return cuts.tailSet(ASCII).stream().mapToInt(Integer::intValue).toArray();
  }

  private static boolean holds(int[] ranges, int codePoint) {
    int found = Arrays.binarySearch(ranges, codePoint);
    // Otherwise it is inside a range if it would be inserted before that range's end.
    return found >= 0 || (-found - 1) % 2 == 1;
  }
}
