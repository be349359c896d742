package io.howdah.table;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where one file's fields, and the values of the folders above it, go in its table's rows. */
final class Projection {
  /** The member of a layout that says which columns the format cannot read, and why. */
  static final String UNREADABLE = "unreadable";

  private static final String WIDTH = "width";
  private static final String ORDER = "order";
  private static final String FOLDERS = "folders";

  /** The names of the file's own columns, in its order. */
  final List<String> names = new ArrayList<>();

  /** The fields that are needed. */
  final int[] fields;

  /** For each needed field, its column in the row. */
  final int[] columns;

  /** A row of the table in which the folders' values are already set. */
  final Row row;

  Projection(Json layout, Schema table, BitSet needed) {
    int[] order =
        layout.has(ORDER)
            ? layout.texts(ORDER).stream().mapToInt(Integer::parseInt).toArray()
            : IntStream.range(0, (int) layout.number(WIDTH)).toArray();
    for (int column : order) {
      names.add(table.column(column).name());
    }
    fields = IntStream.range(0, order.length).filter(field -> needed.get(order[field])).toArray();
    columns = Arrays.stream(fields).map(field -> order[field]).toArray();
    row = new Row(table.width());
    if (layout.has(FOLDERS)) {
      Json folders = layout.object(FOLDERS);
      for (String key : folders.keys()) {
        row.set(table.find(key), Row.of(folders.text(key)), 0);
      }
    }
  }

  /** Fails if a needed column is one that the file's format cannot read. */
  static void requireReadable(String input, DataFile file, Schema table, BitSet needed) {
    Json unreadable = file.layout().has(UNREADABLE) ? file.layout().object(UNREADABLE) : new Json();
    for (String name : unreadable.keys()) {
      if (needed.get(table.find(name))) {
        throw new RunException(
            "input "
                + input
                + ": "
                + PathResolver.shown(file.path())
                + ": column "
                + Hints.quote(name)
                + " "
                + unreadable.text(name)
                + ", which Howdah does not read\n  fix: start with a select of the other columns,"
                + " or write the table again with that one as a plain value");
      }
    }
  }

  /** Adds to a file's layout what the constructor reads. An empty value of a folder is null. */
  static void record(Json layout, List<String> names, Map<String, String> folders, Schema table) {
    List<Integer> order = names.stream().map(table::find).collect(toList());
    if (IntStream.range(0, order.size()).allMatch(field -> order.get(field) == field)) {
      layout.put(WIDTH, order.size());
    } else {
      layout.put(ORDER, order);
    }
    Map<String, String> filled = new LinkedHashMap<>(folders);
    filled.values().removeIf(String::isEmpty);
    layout.put(FOLDERS, filled.isEmpty() ? null : filled);
  }
}
