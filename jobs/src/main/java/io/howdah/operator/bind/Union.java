package io.howdah.operator.bind;

import static java.util.Objects.requireNonNull;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.operator.Layout;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tables with the same columns in any order, read as one in the first one's order. */
final class Union {
  private final Map<String, Schema> members = new LinkedHashMap<>();
  private final Schema schema;

  /** Tables that have no schema, as they have no files, are left out. */
  Union(List<String> tables, Map<String, Schema> schemas) {
    tables.stream()
        .filter(schemas::containsKey)
        .forEach(table -> members.put(table, schemas.get(table)));
    if (members.isEmpty()) {
      throw new PipelineException(
          "Input "
              + tables.get(0)
              + " has no files, so its columns are unknown. Such a table may stand only in a union, or"
              + " on the right of a semi or anti join.\n  fix: name them with columns: [..], or read it in one of those ways");
    }
    String first = members.keySet().iterator().next();
    List<Column> columns = new ArrayList<>(member(first).columns());
    for (String table : members.keySet()) {
      requireColumnsOf(first, table);
      requireColumnsOf(table, first);
      Schema member = member(table);
      columns.replaceAll(column -> column.widenedFor(member.column(member.find(column.name()))));
    }
    schema = new Schema(columns);
  }

  Schema schema() {
    return schema;
  }

  /** The columns of a member that stand for the wanted ones. */
  BitSet needs(String table, BitSet wanted) {
    int[] sources = sources(table);
    return Layout.including(new BitSet(), wanted.stream().map(field -> sources[field]).toArray());
  }

  /** Where to send a member's rows so that they reach a sink in the union's column order. */
  RowSink into(String table, RowSink next) {
    int[] sources = sources(table);
    if (Arrays.equals(sources, IntStream.range(0, sources.length).toArray())) {
      return next;
    }
    Row reordered = new Row(sources.length);
    return row -> {
      for (int field = 0; field < sources.length; field++) {
        reordered.set(field, row, sources[field]);
      }
      next.accept(reordered);
    };
  }

  private int[] sources(String table) {
    return schema.names().stream().mapToInt(member(table)::find).toArray();
  }

  private Schema member(String table) {
    return requireNonNull(members.get(table));
  }

  private void requireColumnsOf(String model, String table) {
    for (String name : member(model).names()) {
      if (member(table).find(name) < 0) {
        throw new PipelineException(
            "A union needs the same columns in each table, but "
                + model
                + " has "
                + Hints.quote(name)
                + " and "
                + table
                + " has only "
                + Hints.list(member(table).names())
                + ".\n  fix: give both the same columns with a select");
      }
    }
  }
}
