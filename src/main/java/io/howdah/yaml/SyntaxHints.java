package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.option.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Says why YAML reads something otherwise than its writer meant, and what to type instead. */
final class SyntaxHints {
  private static final int LONGEST_LINE = 2000;
  private static final String QUOTE_IT =
      "put the whole value in quotes, or use block style, with one item on each line";

  /** A pattern in the line at fault, and its cure. */
  private record Hint(String pattern, String fix) {
    boolean matches(String line) {
      return Pattern.compile(pattern).matcher(line).find();
    }
  }

  private static final Hint UNSPACED_KEY =
      new Hint("^[ -]*[\\w-]+:[^\\s/]", "put a space after the colon");

  /** The first that matches is given. */
  private static final List<Hint> HINTS =
      List.of(
          new Hint("^ *\t", "indent with spaces: YAML does not allow a tab there"),
          new Hint("^---", "keep one pipeline in a file, with no --- after its start"),
          new Hint(
              "[\u2018\u2019\u201c\u201d\u201e]",
              "replace the typographic quotes with straight ones, ' or \""),
          new Hint("\uff1a", "replace the full-width colon with a plain one and a space"),
          UNSPACED_KEY,
          new Hint("^ *-[^\\s-]", "put a space after the dash"),
          new Hint(
              "(?<!\\$)[\\[{][^\"']*\\$\\{",
              "inside [ ] or { }, a path with ${ needs quotes: " + QUOTE_IT),
          new Hint("(?:[\\[,]|- ) *\\*", "put * in quotes: \"*\""),
          new Hint("\"[^\"]*\\\\", "use single quotes around a value with a backslash"),
          new Hint(": +[,|>%@`*&?:-] *(?:$|[,}#])", "put the character in quotes, as in ','"),
          new Hint(
              "(?:: |- )(?:\"[^\"]*\"|'[^']*') *[^\\s,}\\]#:]",
              "a value that starts with a quote ends at the next one: put the whole value in the other kind of quotes"),
          new Hint(
              "[\\[{].*[('\"?]|[\\[,] *:",
              "inside [ ] or { }, commas, colons and brackets end a value: " + QUOTE_IT),
          new Hint("^[^\\[{]*: .*: ", "a value that holds ': ' needs quotes around all of it"));

  private SyntaxHints() {}

  static PipelineException explain(MarkedYamlEngineException failure, String text) {
    Mark mark = culprit(failure, text);
    String line = line(text, mark.getLine());
    String fix =
        fixAbove(failure, text, mark)
            .or(() -> fixFor(line))
            .orElse("check the indentation, and that each quote and bracket is closed");
    String problem = failure.getProblem().replaceAll("\\p{Cntrl}", " ").strip();
    return new PipelineException(
        YamlValue.place(mark),
        "YAML cannot read this line: "
            + problem
            + "\n  line: "
            + Hints.quote(line.strip())
            + "\n  fix: "
            + fix);
  }

  /**
   * A key whose colon is missing or unspaced is a value that runs on, and fails at the next key.
   */
  private static Optional<String> fixAbove(
      MarkedYamlEngineException failure, String text, Mark mark) {
    boolean runsOn = mark.getLine() > 0 && failure.getProblem().startsWith("mapping values");
    String above = runsOn ? line(text, mark.getLine() - 1) : "";
    return Stream.of(UNSPACED_KEY, new Hint("^[ -]*[\\w-]+ *$", "put a colon after the name"))
        .filter(hint -> hint.matches(above))
        .map(hint -> "on the line above, " + hint.fix())
        .findFirst();
  }

  /** A key, a quote or a bracket that never ends is noticed far from where it starts. */
  private static Mark culprit(MarkedYamlEngineException failure, String text) {
    Mark noticed = failure.getProblemMark().or(failure::getContextMark).orElseThrow();
    String context = String.valueOf(failure.getContext());
    boolean unfinished =
        context.matches(".*(simple key|scalar)")
            || (context.contains("flow") && fixFor(line(text, noticed.getLine())).isEmpty());
    return unfinished ? failure.getContextMark().orElse(noticed) : noticed;
  }

  /** Refuses a value that is valid YAML, but surely not what was meant. */
  static void checkValue(ScalarEvent scalar, int following) {
    Scalar value =
        new Scalar(scalar.getValue(), YamlValue.place(scalar.getStartMark().orElseThrow()));
    if (scalar.getTag().filter(tag -> !tag.startsWith("tag:yaml.org")).isPresent()) {
      throw value.wrong("YAML takes a leading ! for a tag.\n  fix: put the value in quotes");
    }
    ScalarStyle style = scalar.getScalarStyle();
    if ((style == ScalarStyle.LITERAL || style == ScalarStyle.FOLDED) && value.text().isEmpty()) {
      throw value.wrong(
          "YAML takes a bare | or > for the start of a block of text.\n  fix: put it in quotes: '|'");
    }
    if (scalar.isPlain() && !value.text().isEmpty()) {
      checkCharacters(value);
      checkWhole(value, following);
    }
  }

  private static void checkCharacters(Scalar value) {
    String text = value.text();
    String shown = Hints.quote(text);
    if ("\u2018\u2019\u201c\u201d\u201e\u00ab".indexOf(text.charAt(0)) >= 0) {
      throw value.wrong(
          shown
              + " starts with a typographic quote, which YAML keeps as text."
              + "\n  fix: use straight quotes, ' or \", instead of it or around it");
    }
    if (text.startsWith("\u2013 ") || text.startsWith("\u2014 ") || text.startsWith("\u2022 ")) {
      throw value.wrong(
          shown
              + " starts with a typographic dash or bullet.\n  fix: start an item of a list with a plain -");
    }
    if (text.indexOf('\u200b') >= 0 || text.indexOf('\ufeff') >= 0) {
      throw value.wrong(
          shown + " holds an invisible zero-width space.\n  fix: type the line again");
    }
  }

  private static void checkWhole(Scalar value, int following) {
    if (following == ',' && (endsInQuote(value.text()) || endsInParentheses(value.text()))) {
      throw value.wrong(
          "Inside [ ] or { }, YAML ends a value at a comma, so it reads "
              + Hints.quote(value.text())
              + " alone.\n  fix: "
              + QUOTE_IT);
    }
    if (following == '#' && endsInQuote(value.text())) {
      throw value.wrong(
          "YAML starts a comment at ' #', so it reads "
              + Hints.quote(value.text())
              + " alone.\n  fix: put the whole value in double quotes");
    }
  }

  /** An apostrophe inside a word opens no quote. */
  private static boolean endsInQuote(String text) {
    boolean open = false;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '\'') {
        open = !open && (i == 0 || !Character.isLetterOrDigit(text.charAt(i - 1)));
      }
    }
    return open;
  }

  private static boolean endsInParentheses(String text) {
    String unquoted = text.replaceAll("'[^']*'", "");
    return unquoted.chars().map(next -> next == '(' ? 1 : next == ')' ? -1 : 0).sum() > 0;
  }

  private static Optional<String> fixFor(String line) {
    return HINTS.stream().filter(hint -> hint.matches(line)).map(Hint::fix).findFirst();
  }

  private static String line(String text, int index) {
    String line = text.lines().skip(index).findFirst().orElse("");
    return line.substring(0, Math.min(line.length(), LONGEST_LINE));
  }
}
