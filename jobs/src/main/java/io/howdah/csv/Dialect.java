package io.howdah.csv;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that inputs and outputs share: how fields are separated, quoted and left null. */
final class Dialect {
  private final boolean hive;
  private final @Nullable Separator separator;
  private final boolean quoted;
  private final List<String> nullMarkers;

  Dialect(Options options) {
    hive = options.text("format", "csv").equalsIgnoreCase("hive");
    Separator given = Separator.read(options);
    separator = given == null && hive ? Separator.CTRL_A : given;
    boolean unquotable = hive || (given != null && given.isWhitespace());
    quoted = !options.choice("quote", unquotable ? "none" : "\"", "\"", "none").equals("none");
    if (quoted && unquotable) {
      throw options.wrong("quote", "can only be none with format: hive or separator: whitespace");
    }
    nullMarkers =
        hive && !options.has("null-as")
            ? singletonList("\\N")
            : options.listOrEmpty("null-as").stream().map(Scalar::text).collect(toList());
    if (nullMarkers.stream().anyMatch(this::needsQuotes)) {
      throw options.wrong("null-as", "cannot hold the separator, a quote or a line break");
    }
  }

  boolean hive() {
    return hive;
  }

  String format() {
    return hive ? "hive" : "csv";
  }

  /** Null when nothing states it. */
  @Nullable Separator statedSeparator() {
    return separator;
  }

  Separator separatorOrComma() {
    return separator == null ? Separator.COMMA : separator;
  }

  boolean quoted() {
    return quoted;
  }

  /** The unquoted texts that mean null. Without any, an empty field does. */
  List<String> nullMarkers() {
    return nullMarkers;
  }

  /** The one marker that an output can have. */
  @Nullable String nullMarker() {
    return nullMarkers.isEmpty() ? null : nullMarkers.get(0);
  }

  boolean needsQuotes(String text) {
    return text.contains(separatorOrComma().text())
        || text.contains("\n")
        || text.contains("\r")
        || (quoted && text.contains("\""));
  }
}
