package io.howdah.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands between fields: one character, or any run of spaces. */
public final class Separator {
  public static final Separator COMMA = new Separator("comma", ",");
  static final Separator CTRL_A = new Separator("ctrl-a", "\001");
  static final Separator WHITESPACE = new Separator("whitespace", " ");

  /** The separators that a header can reveal. */
  static final List<Separator> CANDIDATES =
      Collections.unmodifiableList(
          Arrays.asList(
              COMMA,
              new Separator("semicolon", ";"),
              new Separator("tab", "\t"),
              new Separator("pipe", "|"),
              CTRL_A));

  private final String name;
  private final String character;

  private Separator(String name, String character) {
    this.name = name;
    this.character = character;
  }

  /** The {@code separator} option, or null when it is not given. */
  static @Nullable Separator read(Options options) {
    if (!options.has("separator")) {
      return null;
    }
    String given = options.one("separator").text();
    Separator separator = parse(given);
    if (separator == null) {
      throw options.wrong(
          "separator",
          "cannot be "
              + Hints.quote(given)
              + ". Use comma, semicolon, tab, pipe, ctrl-a, whitespace, or one character that is"
              + " not a quote or a line break");
    }
    return separator;
  }

  /** The separator with this name or character, or null when there can be none. */
  static @Nullable Separator parse(String text) {
    for (Separator candidate : CANDIDATES) {
      if (candidate.name.equalsIgnoreCase(text) || candidate.character.equals(text)) {
        return candidate;
      }
    }
    if (WHITESPACE.name.equalsIgnoreCase(text)) {
      return WHITESPACE;
    }
    boolean usable =
        text.codePointCount(0, text.length()) == 1
            && !"\"\r\n\0".contains(text)
            && UTF_8.newEncoder().canEncode(text);
    return usable ? new Separator(text, text) : null;
  }

  /** The text that {@link #parse} takes. */
  String name() {
    return name;
  }

  String character() {
    return character;
  }

  byte[] bytes() {
    return character.getBytes(UTF_8);
  }

  boolean isWhitespace() {
    return name.equals(WHITESPACE.name);
  }

  /** The value as it is typed in a pipeline. */
  @Override
  public String toString() {
    return name.equals(character) ? Hints.quote(name) : name;
  }
}
