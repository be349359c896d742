package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import java.util.Arrays;
import java.util.Locale;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.scanner.Scanner;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;
import org.snakeyaml.engine.v2.tokens.ScalarToken;
import org.snakeyaml.engine.v2.tokens.Token;

/** Parses the YAML of a pipeline file as editors save it and people paste it. */
final class YamlText {
  private static final String NO_BREAK_SPACES = "\u00a0\u2007\u202f\u3000";

  private final String source;
  private final String text;
  private final LoadSettings settings;

  private YamlText(String text, String source) {
    this.source = source;
    this.text = text;
    settings =
        LoadSettings.builder()
            .setLabel(source)
            .setSchema(new FailsafeSchema())
            .setBufferSize(text.length() + 1)
            .setMaxAliasesForCollections(Integer.MAX_VALUE)
            .build();
  }

  static YamlValue parse(String text, String source) {
    return new YamlText(text.replaceFirst("^\ufeff", "").replaceAll("\r\n?", "\n"), source).parse();
  }

  private YamlValue parse() {
    try {
      String spaced = withPlainSpaces();
      Node document =
          new CheckedComposer(spaced, settings).getSingleNode().orElseThrow(this::empty);
      return new YamlValue(document);
    } catch (MarkedYamlEngineException e) {
      throw SyntaxHints.explain(e, text);
    } catch (ReaderException e) {
      throw unprintable(e.getCodePoint());
    } catch (YamlEngineException | NumberFormatException e) {
      throw new PipelineException(
          Place.of(source), "This is not YAML: " + Hints.quote(String.valueOf(e.getMessage())));
    }
  }

  /**
   * The text with a space for each tab or no-break space between values. Those inside values stay,
   * and so does a tab that indents, whose width nobody can know.
   */
  private String withPlainSpaces() {
    int[] original = text.codePoints().toArray();
    int[] spaced = original.clone();
    boolean indenting = true;
    for (int i = 0; i < spaced.length; i++) {
      boolean blank =
          spaced[i] == ' ' || spaced[i] == '\t' || NO_BREAK_SPACES.indexOf(spaced[i]) >= 0;
      indenting = spaced[i] == '\n' || (indenting && blank);
      if (blank && !(indenting && spaced[i] == '\t')) {
        spaced[i] = ' ';
      } else if (spaced[i] == '\n' || spaced[i] == '#') {
        blankTabsBefore(spaced, i);
      }
    }
    blankTabsBefore(spaced, spaced.length);
    if (Arrays.equals(original, spaced)) {
      return text;
    }
    restoreValues(original, spaced);
    return new String(spaced, 0, spaced.length);
  }

  private static void blankTabsBefore(int[] points, int end) {
    for (int i = end - 1; i >= 0 && (points[i] == ' ' || points[i] == '\t'); i--) {
      points[i] = ' ';
    }
  }

  private void restoreValues(int[] original, int[] spaced) {
    Scanner scanner =
        new ScannerImpl(settings, new StreamReader(settings, new String(spaced, 0, spaced.length)));
    while (scanner.hasNext()) {
      Token token = scanner.next();
      if (token instanceof ScalarToken) {
        int end = token.getEndMark().orElseThrow().getIndex();
        boolean indenting = false;
        for (int i = token.getStartMark().orElseThrow().getIndex(); i < end; i++) {
          indenting = spaced[i] == '\n' || (indenting && spaced[i] == ' ');
          spaced[i] = indenting ? spaced[i] : original[i];
        }
      }
    }
  }

  private PipelineException empty() {
    return new PipelineException(
        Place.of(source), "The file is empty.\n  fix: run howdah init for a sample");
  }

  private PipelineException unprintable(int point) {
    String before = text.substring(0, Math.max(0, text.indexOf(point)));
    int line = 1 + (int) before.chars().filter(next -> next == '\n').count();
    return new PipelineException(
        new Place(source, line, before.length() - before.lastIndexOf('\n')),
        String.format(
            Locale.ROOT,
            "YAML does not allow the character U+%1$04X.\n  fix: remove it, or write it as \"\\u%1$04X\" in double quotes",
            point));
  }
}
