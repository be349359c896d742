package io.howdah.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.json.Json;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Schema;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How an input's text is read: as its options say, or as an output folder recorded. */
public final class ReadSettings {
  public static final List<String> KEYS =
      Collections.unmodifiableList(
          Arrays.asList(
              "format",
              "separator",
              "columns",
              "spaces-in",
              "quote",
              "null-as",
              "encoding",
              "skip",
              "comment",
              "empty-rows"));

  private final Options options;
  private final boolean recorded;
  private final Dialect dialect;
  private final @Nullable Schema columns;
  private final @Nullable Scalar spacesIn;
  private final Charset encoding;
  private final long skip;
  private final String comment;
  private final boolean keepEmptyRows;

  public ReadSettings(Options options) {
    this(options, false);
  }

  private ReadSettings(Options options, boolean recorded) {
    this.options = options;
    this.recorded = recorded;
    dialect = new Dialect(options);
    columns = options.has("columns") ? readColumns(options) : null;
    spacesIn = options.oneOrNull("spaces-in");
    encoding = readEncoding(options);
    skip = options.number("skip", 0, 0, Long.MAX_VALUE);
    comment = options.text("comment", "");
    keepEmptyRows = options.choice("empty-rows", "skip", "skip", "keep").equals("keep");
    if (options.has("comment") && !comment.matches("[^\"\r\n]+")) {
      throw options.wrong("comment", "takes the text that starts a comment, as in comment: '#'");
    }
    if (spacesIn != null && !dialect.separatorOrComma().isWhitespace()) {
      throw options.wrong("spaces-in", "needs separator: whitespace");
    }
    if (spacesIn != null && columns != null) {
      columns.position(spacesIn);
    }
  }

  /** Reads exactly what was written with the settings that {@link WriteSettings#toJson} gave. */
  public static ReadSettings recorded(Json written) {
    return new ReadSettings(WriteSettings.optionsOf(written), true);
  }

  public String format() {
    return dialect.format();
  }

  /** The names that {@code columns} gives, or null. */
  public @Nullable Schema columns() {
    return columns;
  }

  public Charset encoding() {
    return encoding;
  }

  public boolean hasHeader() {
    return recorded ? options.flag("header", true) : columns == null && !dialect.hive();
  }

  /** Whether every line is a row, so that nothing is guessed or skipped. */
  boolean isRecorded() {
    return recorded;
  }

  Dialect dialect() {
    return dialect;
  }

  @Nullable Scalar spacesIn() {
    return spacesIn;
  }

  long skip() {
    return skip;
  }

  /** What starts a comment line; empty when nothing does. */
  String comment() {
    return comment;
  }

  boolean keepEmptyRows() {
    return keepEmptyRows;
  }

  /** The settings in force, each with where it came from. */
  String describe(@Nullable Separator detected) {
    Map<String, String> shown = new LinkedHashMap<>();
    String marker = dialect.nullMarker();
    shown.put("format", format() + origin("format"));
    shown.put("separator", describeSeparator(detected));
    shown.put("quote", (dialect.quoted() ? "'\"'" : "none") + origin("quote"));
    shown.put("null-as", Hints.quote(marker == null ? "" : marker) + origin("null-as"));
    shown.put("encoding", encoding.name() + origin("encoding"));
    if (columns != null) {
      shown.put("columns", "[" + Hints.list(columns.names()) + "]" + origin("columns"));
    }
    for (String key : Arrays.asList("spaces-in", "skip", "comment", "empty-rows")) {
      if (options.has(key)) {
        shown.put(key, Hints.quote(options.one(key).text()) + origin(key));
      }
    }
    return shown.entrySet().stream()
        .map(setting -> setting.getKey() + ": " + setting.getValue())
        .collect(joining(", "));
  }

  private String describeSeparator(@Nullable Separator detected) {
    if (dialect.statedSeparator() == null && detected != null) {
      return detected + " (detected)";
    }
    return dialect.separatorOrComma() + origin("separator");
  }

  private String origin(String key) {
    return recorded ? " (recorded)" : options.has(key) ? " (given)" : " (default)";
  }

  private static Schema readColumns(Options options) {
    List<Scalar> names = options.list("columns");
    if (names.size() > Schema.MOST_COLUMNS) {
      throw options.wrong("columns", "has more names than the limit of 10,000 columns");
    }
    Set<String> seen = new HashSet<>();
    for (Scalar name : names) {
      String folded = Column.fold(name.text());
      if (folded.isEmpty()) {
        throw name.wrong("A name in columns cannot be empty.");
      }
      if (!seen.add(folded)) {
        throw name.wrong("columns repeats " + Hints.quote(name.text()) + ". Rename one.");
      }
    }
    return Schema.untyped(names.stream().map(Scalar::text).collect(toList()));
  }

  private static Charset readEncoding(Options options) {
    String name = options.text("encoding", "UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw options.wrong(
          "encoding",
          "cannot be "
              + Hints.quote(name)
              + ". Use a Java charset name, such as UTF-8, UTF-16, windows-1252 or GBK");
    }
  }
}
