package io.howdah.steps;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One table of a {@link Twin}. Each method adds a step, and says in SQL what that step means. */
final class TwinTable {
  private final Twin twin;
  private final DuckDb database;
  private final String name;
  private final List<String> lines = new ArrayList<>();
  private String stored;
  private String order = "";

  /** An input has no first line. */
  TwinTable(Twin twin, String name, String stored, @Nullable String from) {
    this.twin = twin;
    this.name = name;
    this.stored = stored;
    database = twin.database;
    if (from != null) {
      lines.add(from);
    }
  }

  String name() {
    return name;
  }

  String stored() {
    return stored;
  }

  List<String> lines() {
    return lines;
  }

  long rows() {
    return database.count(stored);
  }

  boolean isSorted() {
    return !order.isEmpty();
  }

  Table contents() {
    return database.query("from " + stored + order);
  }

  TwinTable filter(Sql condition) {
    expect("dropped-on-null", stored + " where (" + condition.duckDb() + ") is null");
    return step(
        "filter: \"" + condition.howdah() + '"', "from " + stored + " where " + condition.duckDb());
  }

  TwinTable select(List<Sql> items) {
    return step(
        "select: " + Sql.yaml(items),
        "select " + String.join(", ", Sql.duckDb(items)) + " from " + stored);
  }

  TwinTable dedup() {
    return step("dedup", "select distinct * from " + stored);
  }

  TwinTable dedup(List<String> by, List<Sql> ranking) {
    expectNullKeys(by);
    return step(
        "dedup: {by: " + by + option("order", ranking) + "}",
        "from " + stored + " qualify " + rank(by, ranking) + " = 1 or " + anyNull(by));
  }

  TwinTable top(int count, List<String> by, List<Sql> ranking) {
    expectNullKeys(by);
    return step(
        "top: {count: "
            + count
            + option("by", Sql.all(by.toArray(String[]::new)))
            + option("order", ranking)
            + "}",
        "from " + stored + " qualify " + rank(by, ranking) + " <= " + count);
  }

  TwinTable sort(List<Sql> ranking) {
    order = " order by " + totalOrder(ranking);
    return step("sort: " + Sql.yaml(ranking), "from " + stored);
  }

  TwinTable group(List<String> by, List<Sql> compute) {
    expectNullKeys(by);
    return step(
        "group: {compute: " + Sql.yaml(compute) + (by.isEmpty() ? "" : ", by: " + by) + "}",
        "select "
            + Sql.each(by, "$, ", "")
            + String.join(", ", Sql.duckDb(compute))
            + " from "
            + stored
            + " group by all");
  }

  /** A check that the rows pass. The key is empty unless it is to be unique. */
  TwinTable check(String each, List<String> unique) {
    expectNullKeys(unique);
    return step(
        "check: {each: \""
            + each
            + "\", min-rows: "
            + rows()
            + (unique.isEmpty() ? "" : ", unique: " + unique)
            + "}",
        "from " + stored);
  }

  TwinTable join(
      TwinTable with, List<String> leftKeys, List<String> rightKeys, String kind, boolean unique) {
    String left = stored + " l";
    String right = twin.read(with) + " r";
    String on = " on " + pairs(leftKeys, rightKeys, "l.%s = r.%s", " and ");
    expect("right-rows-in", right);
    expect("left-null-keys", left + " where " + anyNull(leftKeys));
    expect("right-null-keys", right + " where " + anyNull(rightKeys));
    expect("left-unmatched", left + " anti join " + right + on);
    expect("right-unmatched", right + " anti join " + left + on);
    String columns =
        kind.equals("semi") || kind.equals("anti")
            ? "l.*"
            : joinedColumns(with, leftKeys, rightKeys);
    return step(
        "join: {with: %s, on: {%s}, kind: %s, unique: %s}"
            .formatted(with.name, pairs(leftKeys, rightKeys, "%s: %s", ", "), kind, unique),
        "select " + columns + " from " + left + " " + kind + " join " + right + on);
  }

  /** Gives the columns a, b and, if measured, m. */
  TwinTable hops(Graph graph, int count) {
    String edges = edges(graph);
    String walks = "select a, b, 1 as m from " + edges;
    for (int hop = 1; hop < count; hop++) {
      walks =
          "select w.a, e.b, sum(w.m) as m from (%s) w join %s e on w.b = e.a group by all"
              .formatted(walks, edges);
    }
    return step(
        "hops: {" + graph.options("paths") + ", count: " + count + "}",
        graph.pairs(database.store(walks), edges));
  }

  /** Gives the same columns as {@link #hops}. */
  TwinTable closure(Graph graph) {
    String edges = edges(graph);
    String walks =
        database.store(
            """
            with recursive w(a, b, m) as (
              select a, b, 1 from %1$s
              union
              select w.a, e.b, w.m + 1 from w join %1$s e on w.b = e.a
              where w.m < (select count(distinct a) from %1$s))
            select a, b, min(m) as m from w group by all
            """
                .formatted(edges));
    expect("nodes-on-cycles", walks + " where a = b");
    String pairs = graph.pairs(walks, edges);
    return step(
        "closure: {"
            + graph.options("distance")
            + ", max-rows: "
            + database.count("(" + pairs + ")")
            + "}",
        pairs);
  }

  /** The options that hops and closure share. */
  record Graph(
      String from, String to, boolean undirected, boolean excludeLinked, boolean measured) {
    private String options(String measure) {
      return "from: %s, to: %s, as: [a, b], undirected: %s, exclude-linked: %s"
              .formatted(from, to, undirected, excludeLinked)
          + (measured ? ", " + measure + ": m" : "");
    }

    private String pairs(String walks, String edges) {
      return (measured ? "select a, b, m from " : "select a, b from ")
          + walks
          + (excludeLinked ? " anti join " + edges + " using (a, b)" : "")
          + " where a <> b";
    }
  }

  private String edges(Graph graph) {
    List<String> ends = List.of(graph.from, graph.to);
    expectNullKeys(ends);
    String select =
        "select distinct %s as a, %s as b from " + stored + " where not " + anyNull(ends);
    return database.store(
        select.formatted(graph.from, graph.to)
            + (graph.undirected ? " union " + select.formatted(graph.to, graph.from) : ""));
  }

  private String joinedColumns(TwinTable with, List<String> leftKeys, List<String> rightKeys) {
    List<String> left = columns();
    StringJoiner columns = new StringJoiner(", ");
    for (String column : left) {
      int key = leftKeys.indexOf(column);
      columns.add(
          key < 0
              ? "l." + column
              : "coalesce(l.%1$s, r.%2$s) as %1$s".formatted(column, rightKeys.get(key)));
    }
    for (String column : with.columns()) {
      if (!rightKeys.contains(column)) {
        columns.add(
            "r." + column + " as " + (left.contains(column) ? with.name + "_" : "") + column);
      }
    }
    return columns.toString();
  }

  private TwinTable step(String line, String query) {
    expect("rows-in", stored);
    stored = database.store(query);
    expect("rows-out", stored);
    lines.add(line);
    return this;
  }

  private void expect(String measure, String from) {
    twin.expect(name + "." + (lines.size() + 1), measure, database.count(from));
  }

  private void expectNullKeys(List<String> key) {
    expect("null-keys", stored + " where " + anyNull(key));
  }

  private List<String> columns() {
    return database.query("from " + stored + " limit 0").columns();
  }

  private String rank(List<String> by, List<Sql> ranking) {
    String partition = by.isEmpty() ? "" : "partition by " + String.join(", ", by);
    return "row_number() over (" + partition + " order by " + totalOrder(ranking) + ")";
  }

  private String totalOrder(List<Sql> ranking) {
    return Sql.each(Sql.duckDb(ranking), "$ nulls last, ", "")
        + Sql.each(columns().stream().sorted().toList(), "$ nulls first", ", ");
  }

  private static String anyNull(List<String> columns) {
    return "(false" + Sql.each(columns, " or $ is null", "") + ")";
  }

  private static String option(String key, List<Sql> items) {
    return items.isEmpty() ? "" : ", " + key + ": " + Sql.yaml(items);
  }

  private static String pairs(
      List<String> left, List<String> right, String format, String separator) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> format.formatted(left.get(i), right.get(i)))
        .collect(joining(separator));
  }
}
