package io.howdah.manifest;

import static java.util.stream.Collectors.toList;

import io.howdah.json.Json;
import io.howdah.type.Schema;
import java.util.List;

/** What a manifest records of its table, so that the folder is read back exactly. */
public final class TableDescription {
  private static final class Heading {
    final String name;

    /** For people and other tools. Howdah takes a column's type from the files. */
    final String type;

    Heading(String name, String type) {
      this.name = name;
      this.type = type;
    }
  }

  private final String format;
  private final Json settings;
  private final List<Heading> columns;

  private TableDescription(String format, Json settings, List<Heading> columns) {
    this.format = format;
    this.settings = settings;
    this.columns = columns;
  }

  /** The settings are the format's own, which alone knows their meaning. */
  public static TableDescription of(String format, Json settings, Schema schema) {
    return new TableDescription(
        format,
        settings,
        schema.columns().stream()
            .map(column -> new Heading(column.name(), column.type().toString()))
            .collect(toList()));
  }

  static TableDescription fromJson(Json json) {
    return new TableDescription(
        json.text("format"),
        json.object("settings"),
        json.objects("columns").stream()
            .map(column -> new Heading(column.text("name"), column.text("type")))
            .collect(toList()));
  }

  Json toJson() {
    return new Json()
        .put("format", format)
        .put("settings", settings)
        .put(
            "columns",
            columns.stream()
                .map(column -> new Json().put("name", column.name).put("type", column.type))
                .collect(toList()));
  }

  String format() {
    return format;
  }

  Json settings() {
    return settings;
  }

  List<String> columnNames() {
    return columns.stream().map(column -> column.name).collect(toList());
  }
}
