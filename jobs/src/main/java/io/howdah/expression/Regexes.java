package io.howdah.expression;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.howdah.error.Hints;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.syntax.Trees;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that take a regular expression, in RE2's syntax and linear time. */
final class Regexes {
  private Regexes() {}

  private static Matcher compile(Bound argument) {
    String regex = Constants.required(argument, "regular expression");
    if (!RegexSize.withinLimit(regex)) {
      throw argument
          .tree()
          .wrong(
              "The regular expression is past the limit of "
                  + RegexSize.MOST_SYMBOLS
                  + " symbols, with its {n} repeats written out, or of "
                  + Trees.MOST_LEVELS
                  + " levels.",
              "use + or * for long repeats, and in (...) or a join for a long list");
    }
    if (RegexFolding.isEndless(regex)) {
      throw argument
          .tree()
          .wrong(
              "A regular expression with (?i) cannot hold the letters U+1C80 to U+1C88, even within a range.",
              "drop (?i) and match lower(x), or use a class such as \\pL");
    }
    try {
      return Pattern.compile(regex).matcher("");
    } catch (PatternSyntaxException wrong) {
      throw argument
          .tree()
          .wrong(
              "The regular expression is not valid: "
                  + wrong.getDescription()
                  + " at "
                  + Hints.quote(wrong.getPattern())
                  + ".",
              "write it in RE2's syntax, which has no back references and no lookaround");
    }
  }

  private static int checkGroup(int group, Matcher matcher, Tree place) {
    if (group < 0 || group > matcher.groupCount()) {
      throw place.wrong(
          "The regular expression has no such group.",
          "use a number from 0, the whole match, to " + matcher.groupCount());
    }
    return group;
  }

  static final class Finds extends TruthTerm {
    private final Term subject;
    private final Matcher matcher;

    Finds(List<Bound> arguments) {
      subject = arguments.get(0).term();
      matcher = compile(arguments.get(1));
    }

    @Override
    public Truth test(Row row) {
      Span text = subject.text(row);
      return text == null ? Truth.NULL : Truth.of(matcher.reset(text.toString()).find());
    }
  }

  static final class Extract extends TextFunctions.OfText {
    private final Matcher matcher;
    private final int group;
    private final Span result = new Span();

    Extract(List<Bound> arguments) {
      super(arguments.get(0));
      matcher = compile(arguments.get(1));
      group = arguments.size() > 2 ? group(arguments.get(2), matcher) : 0;
    }

    @Override
    @Nullable Span apply(Span text, Row row) {
      String found = matcher.reset(text.toString()).find() ? matcher.group(group) : null;
      return found == null ? null : nullIfEmpty(result.set(found));
    }

    private static int group(Bound argument, Matcher matcher) {
      String number = Constants.required(argument, "group");
      return checkGroup(
          number.matches("\\d{1,9}") ? Integer.parseInt(number) : -1, matcher, argument.tree());
    }
  }

  /** Replaces every match. In the replacement, {@code $1} and {@code \1} both name a group. */
  static final class Replace extends TextFunctions.OfText {
    private final Matcher matcher;
    // The replacement is a literal, then any number of groups, each followed by a literal.
    private final List<Span> literals = new ArrayList<>();
    private final List<Integer> groups = new ArrayList<>();
    private final TextBuilder result;
    private final Span piece = new Span();

    Replace(Tree call, List<Bound> arguments) {
      super(arguments.get(0));
      matcher = compile(arguments.get(1));
      result = new TextBuilder(call);
      readReplacement(Constants.required(arguments.get(2), "replacement"), call.child(2));
    }

    @Override
    @Nullable Span apply(Span span, Row row) {
      String text = span.toString();
      matcher.reset(text);
      result.clear();
      int copied = 0;
      int from = 0;
      boolean matched = false;
      while (from <= text.length() && matcher.find(from)) {
        int end = matcher.end();
        // An empty match that touches the one before it does not count.
        if (!matched || end > copied) {
          result.append(piece.set(text.substring(copied, matcher.start())));
          appendReplacement();
        }
        matched = true;
        copied = end;
        from = end > matcher.start() ? end : afterCharacter(text, end);
      }
      result.append(piece.set(text.substring(copied)));
      return result.build();
    }

    private void appendReplacement() {
      result.append(literals.get(0));
      for (int i = 0; i < groups.size(); i++) {
        String found = matcher.group(groups.get(i));
        if (found != null) {
          result.append(piece.set(found));
        }
        result.append(literals.get(i + 1));
      }
    }

    private void readReplacement(String text, Tree place) {
      StringBuilder literal = new StringBuilder();
      int at = 0;
      while (at < text.length()) {
        char symbol = text.charAt(at++);
        char next = at < text.length() ? text.charAt(at) : ' ';
        if ((symbol == '$' || symbol == '\\') && next >= '0' && next <= '9') {
          literals.add(Span.of(literal.toString()));
          literal.setLength(0);
          groups.add(checkGroup(text.charAt(at++) - '0', matcher, place));
        } else {
          literal.append(
              symbol == '\\' && (next == '\\' || next == '$') ? text.charAt(at++) : symbol);
        }
      }
      literals.add(Span.of(literal.toString()));
    }

    private static int afterCharacter(String text, int offset) {
      return offset < text.length() ? text.offsetByCodePoints(offset, 1) : offset + 1;
    }
  }
}
