package io.howdah.row;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.json.Json;
import io.howdah.option.Scalar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The columns of a table, in order. No two have the same {@linkplain Column#fold folded} name. */
public final class Schema {
  public static final int MOST_COLUMNS = 10_000;

  private final List<Column> columns;
  private final Map<String, Integer> positions = new HashMap<>();

  public Schema(List<Column> columns) {
    this.columns = Collections.unmodifiableList(new ArrayList<>(columns));
    for (Column column : columns) {
      if (positions.put(Column.fold(column.name()), positions.size()) != null) {
        throw new IllegalArgumentException("Repeated column " + column.name());
      }
    }
  }

  public static Schema untyped(List<String> names) {
    return new Schema(names.stream().map(name -> new Column(name, Type.UNTYPED)).collect(toList()));
  }

  public static Schema fromJson(List<Json> columns) {
    return new Schema(columns.stream().map(Schema::column).collect(toList()));
  }

  public List<Json> toJson() {
    return columns.stream().map(Schema::json).collect(toList());
  }

  public int width() {
    return columns.size();
  }

  public Column column(int position) {
    return columns.get(position);
  }

  public List<Column> columns() {
    return columns;
  }

  public List<String> names() {
    return columns.stream().map(Column::name).collect(toList());
  }

  /** The position of the named column, or -1. */
  public int find(String name) {
    return positions.getOrDefault(Column.fold(name), -1);
  }

  /** The position of a column that the user named, or an error that suggests the nearest. */
  public int position(Scalar name) {
    int position = find(name.text());
    if (position < 0) {
      throw name.wrong(
          "There is no column "
              + Hints.quote(name.text())
              + ". "
              + Hints.choices(name.text(), names()));
    }
    return position;
  }

  public int[] positions(List<Scalar> names) {
    return names.stream().mapToInt(this::position).toArray();
  }

  /** The positions of all the columns, as a set that the caller may change. */
  public BitSet everyColumn() {
    BitSet every = new BitSet();
    every.set(0, width());
    return every;
  }

  private static Column column(Json json) {
    Type type = Type.valueOf(json.text("type").toUpperCase(Locale.ROOT));
    return new Column(json.text("name"), type, json.textOrNull("stored-as"));
  }

  private static Json json(Column column) {
    return new Json()
        .put("name", column.name())
        .put("type", column.type().name().toLowerCase(Locale.ROOT))
        .put("stored-as", column.storedAs());
  }
}
