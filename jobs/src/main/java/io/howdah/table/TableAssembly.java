package io.howdah.table;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Makes one table of files that have the same columns, in whatever order. */
final class TableAssembly {
  /** The member of a file's layout that names its format. */
  static final String FORMAT = "format";

  private final Input input;
  private final List<DataFile> files = new ArrayList<>();
  private @Nullable Schema schema;
  private String firstFile = "";

  TableAssembly(Input input) {
    this.input = input;
  }

  void add(ListedFile file, FileHead head) {
    Schema own = head.columns;
    Json layout = head.layout.put(FORMAT, head.format);
    if (own == null) {
      Projection.record(layout, emptyList(), Collections.emptyMap(), new Schema(emptyList()));
    } else {
      PathColumns added = new PathColumns(input, file, own);
      Projection.record(layout, own.names(), added.values(), merge(file, added.allColumns()));
    }
    files.add(new DataFile(file.path(), file.length(), file.modified(), head.splittable, layout));
  }

  List<DataFile> files() {
    return files;
  }

  /** Null when neither a file nor the input names the columns. */
  @Nullable Schema schema() {
    return schema == null ? PathColumns.declared(input) : schema;
  }

  private Schema merge(ListedFile file, Schema columns) {
    Schema table = schema;
    if (table == null) {
      firstFile = PathResolver.shown(file.path());
      table = columns;
    }
    List<String> extra = missingFrom(table, columns);
    List<String> lacking = missingFrom(columns, table);
    if (!extra.isEmpty() || !lacking.isEmpty()) {
      throw differentColumns(file, extra, lacking);
    }
    schema =
        new Schema(
            table.columns().stream()
                .map(column -> column.widenedFor(columns.column(columns.find(column.name()))))
                .collect(toList()));
    return schema;
  }

  private static List<String> missingFrom(Schema schema, Schema other) {
    return other.names().stream()
        .filter(name -> schema.find(name) < 0)
        .map(Hints::quote)
        .collect(toList());
  }

  private RunException differentColumns(ListedFile file, List<String> extra, List<String> lacking) {
    StringJoiner difference = new StringJoiner(" and ");
    if (!extra.isEmpty()) {
      difference.add("has " + Hints.list(extra));
    }
    if (!lacking.isEmpty()) {
      difference.add("lacks " + Hints.list(lacking));
    }
    return new RunException(
        "input "
            + input.name()
            + ": "
            + PathResolver.shown(file.path())
            + " has different columns from "
            + firstFile
            + ": it "
            + difference
            + "\n  fix: make them separate inputs, select the same columns from each, and unite"
            + " them with from: [a, b]"
            + "\n  fix: if the files have no header, name the columns with columns: [...]");
  }
}
