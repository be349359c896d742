package io.howdah.regex;

import com.google.re2j.Syntax;
import com.google.re2j.Syntax.Kind;
import java.util.BitSet;
import java.util.regex.Pattern;

/**
 * Writes re2j's tree as a pattern of the JDK's, over an {@link Alphabet}'s symbols. It leaves
 * nothing to the JDK's own idea of a class, a case, a line or a word.
 */
final class Translation {
  /** The JDK looks up symbols below this in a table, but only if a class lists them singly. */
  private static final int TABLE_SIZE = 256;

  /** Each doubles the paths that read nothing, which {@link MeteredText} cannot count. */
  private static final int MOST_EMPTY_CHOICES = 4;

  private static final String NEVER = "(?!)";

  private final Alphabet alphabet;
  private final StringBuilder out = new StringBuilder();

  private Translation(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  /** Whether the JDK finds the same matches, and must read the text to take long over it. */
  static boolean isPossible(Syntax pattern) {
    return !loopsOnNothing(pattern) && emptyChoices(pattern) <= MOST_EMPTY_CHOICES;
  }

  static Pattern of(Syntax pattern, Alphabet alphabet) {
    Translation translation = new Translation(alphabet);
    translation.skipStartsWithinARun(pattern);
    translation.write(pattern);
    return Pattern.compile(translation.out.toString());
  }

  /** What {@code \w+@} did not match from a word's start, it will not match from its middle. */
  private void skipStartsWithinARun(Syntax pattern) {
    Syntax first = pattern;
    while ((first.kind == Kind.SEQUENCE || first.kind == Kind.CAPTURE) && !first.parts.isEmpty()) {
      first = first.parts.get(0);
    }
    if (first.kind == Kind.REPEAT
        && first.most == Syntax.UNBOUNDED
        && first.parts.get(0).kind == Kind.CHARACTER) {
      out.append("(?:\\G|(?<!");
      write(first.parts.get(0));
      out.append("))");
    }
  }

  private void write(Syntax node) {
    switch (node.kind) {
      case CHARACTER:
        writeClass(alphabet.symbols(node.ranges));
        break;
      case SEQUENCE:
        writeParts("", node, "", "");
        break;
      case CHOICE:
        writeParts("(?:", node, "|", ")");
        break;
      case CAPTURE:
        writeParts("(", node, "", ")");
        break;
      case REPEAT:
        writeRepeat(node);
        break;
      default:
        out.append(assertion(node.kind));
    }
  }

  private void writeParts(String open, Syntax node, String separator, String close) {
    out.append(open);
    for (int i = 0; i < node.parts.size(); i++) {
      out.append(i == 0 ? "" : separator);
      write(node.parts.get(i));
    }
    out.append(close);
  }

  private void writeRepeat(Syntax repeat) {
    Syntax body = repeat.parts.get(0);
    if (body.kind == Kind.CHARACTER) {
      write(body);
    } else {
      // Where a body has no choice, the JDK takes a short cut that keeps abandoned captures.
      writeParts("(?:", repeat, "", captures(body) ? "|" + NEVER + ")" : ")");
    }
    if (repeat.most == Syntax.UNBOUNDED) {
      out.append(repeat.least == 0 ? "*" : repeat.least == 1 ? "+" : "{" + repeat.least + ",}");
    } else {
      out.append('{').append(repeat.least).append(',').append(repeat.most).append('}');
    }
    out.append(repeat.lazy ? "?" : "");
  }

  private void writeClass(BitSet symbols) {
    if (symbols.cardinality() == 1) {
      writeSymbol(symbols.nextSetBit(0));
      return;
    }
    out.append(symbols.isEmpty() ? "[^\\s\\S" : "[");
    for (int first = symbols.nextSetBit(0), last;
        first >= 0;
        first = symbols.nextSetBit(last + 1)) {
      last = first < TABLE_SIZE ? first : symbols.nextClearBit(first) - 1;
      writeSymbol(first);
      if (last > first) {
        out.append('-');
        writeSymbol(last);
      }
    }
    out.append(']');
  }

  private void writeSymbol(int symbol) {
    out.append("\\x{").append(Integer.toHexString(symbol)).append('}');
  }

  private static String assertion(Kind kind) {
    switch (kind) {
      case BEGIN_TEXT:
        return "\\A";
      case END_TEXT:
        return "\\z";
      case BEGIN_LINE:
        return "(?<![^\\n])";
      case END_LINE:
        return "(?![^\\n])";
      case WORD_BOUNDARY:
        return "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";
      case NO_WORD_BOUNDARY:
        return "(?:(?<=\\w)(?=\\w)|(?<!\\w)(?!\\w))";
      default:
        throw new IllegalArgumentException("Not an assertion: " + kind);
    }
  }

  private static boolean captures(Syntax node) {
    return node.kind == Kind.CAPTURE || node.parts.stream().anyMatch(Translation::captures);
  }

  /** The two libraries leave a loop such as {@code (a*)*} at different points. */
  private static boolean loopsOnNothing(Syntax node) {
    return (node.kind == Kind.REPEAT && node.most != 1 && mayBeEmpty(node.parts.get(0)))
        || node.parts.stream().anyMatch(Translation::loopsOnNothing);
  }

  /** How many of the ways to match nothing are spare, as in {@code (a*)?} and {@code a?|b?}. */
  private static long emptyChoices(Syntax node) {
    long empty = node.parts.stream().filter(Translation::mayBeEmpty).count();
    long spare = node.kind == Kind.REPEAT ? empty : node.kind == Kind.CHOICE ? empty - 1 : 0;
    return Math.max(0, spare) + node.parts.stream().mapToLong(Translation::emptyChoices).sum();
  }

  private static boolean mayBeEmpty(Syntax node) {
    switch (node.kind) {
      case CHARACTER:
        return false;
      case CHOICE:
        return node.parts.stream().anyMatch(Translation::mayBeEmpty);
      case REPEAT:
        return node.least == 0 || mayBeEmpty(node.parts.get(0));
      default:
        return node.parts.stream().allMatch(Translation::mayBeEmpty);
    }
  }
}
