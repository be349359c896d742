package io.howdah.plan.properties;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries users' text through XML, Oozie's EL and Hadoop's expansion, all of which would change it.
 * Most text stands as it is. An opening <code>${</code> is written <code>@{</code>, the empty text
 * is {@code %empty}, and any other character at risk is {@code %uXXXX}.
 */
public final class PropertyText {
  private static final String EMPTY = "%empty";
  private static final Pattern ESCAPE = Pattern.compile("%u([0-9A-Fa-f]{4})|@\\{");
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  private PropertyText() {}

  /** For a value that is written into a workflow's XML. */
  public static String encode(String text) {
    return encode(text, "");
  }

  /** For a value that reaches the XML through an EL variable, which Oozie may read as markup. */
  public static String encodeForVariable(String text) {
    return encode(text, "&<>\"'");
  }

  public static String decode(String value) {
    String trimmed = value.trim();
    if (trimmed.equals(EMPTY)) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (Matcher escape = ESCAPE.matcher(trimmed); escape.find(); end = escape.end()) {
      String digits = escape.group(1);
      text.append(trimmed, end, escape.start());
      text.append(digits == null ? "${" : String.valueOf((char) Integer.parseInt(digits, 16)));
    }
    return text.append(trimmed.substring(end)).toString();
  }

  /** Joins items with commas. A comma inside brackets or quotes needs no escape. */
  public static String encodeList(List<String> items) {
    String readable = items.stream().map(PropertyText::encode).collect(joining(", "));
    return decodeList(readable).equals(items)
        ? readable
        : items.stream()
            .map(item -> encode(item, ",'\"" + OPENERS + CLOSERS))
            .collect(joining(", "));
  }

  public static List<String> decodeList(String value) {
    return split(value).stream().map(PropertyText::decode).collect(toList());
  }

  /**
   * The trimmed items between the commas that no bracket or quote encloses. A lone comma is an
   * item.
   */
  public static List<String> split(String value) {
    List<String> items = new ArrayList<>();
    int start = 0;
    if (!value.trim().equals(",")) {
      for (int comma = nextComma(value, 0); comma >= 0; comma = nextComma(value, start)) {
        items.add(value.substring(start, comma).trim());
        start = comma + 1;
      }
    }
    items.add(value.substring(start).trim());
    return items;
  }

  private static int nextComma(String value, int start) {
    int depth = 0;
    char quote = 0;
    for (int i = start; i < value.length(); i++) {
      char next = value.charAt(i);
      if (quote != 0) {
        quote = next == quote ? 0 : quote;
      } else if (next == '\'' || next == '"') {
        quote = next;
      } else if (OPENERS.indexOf(next) >= 0) {
        depth++;
      } else if (CLOSERS.indexOf(next) >= 0) {
        depth--;
      } else if (next == ',' && depth <= 0) {
        return i;
      }
    }
    return -1;
  }

  private static String encode(String text, String alsoEscaped) {
    StringBuilder value = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (text.startsWith("${", i) && alsoEscaped.indexOf('{') < 0) {
        value.append('@');
      } else if (atRisk(text, i) || alsoEscaped.indexOf(next) >= 0) {
        value.append(String.format(Locale.ROOT, "%%u%04X", (int) next));
      } else {
        value.append(next);
      }
    }
    return text.isEmpty() ? EMPTY : value.toString();
  }

  private static boolean atRisk(String text, int index) {
    char next = text.charAt(index);
    switch (next) {
      case ' ':
        // Values are trimmed, and some XML printers fold runs of spaces.
        return index == 0 || index == text.length() - 1 || text.charAt(index - 1) == ' ';
      case '%':
        return text.startsWith("%u", index) || text.startsWith(EMPTY, index);
      case '#':
      case '@':
        return text.startsWith("{", index + 1);
      default:
        return next == '\\' || next < ' ' || next > '~';
    }
  }
}
