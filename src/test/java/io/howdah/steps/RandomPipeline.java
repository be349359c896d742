package io.howdah.steps;

import io.howdah.steps.TwinTable.Graph;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a pipeline that has every step, over tables that are hard to get right. Any step can
 * follow any other, as each table has the keys k and j, the text v and the number n.
 */
final class RandomPipeline {
  private static final List<@Nullable String> AWKWARD =
      Arrays.asList(
          null,
          null,
          "a",
          "A",
          "ab",
          "007",
          "7",
          "é",
          "象",
          "😀",
          "\uff5e",
          "it's",
          "say \"hi\"",
          "a,b",
          "two\nlines",
          " a ",
          "x".repeat(70));
  private static final List<@Nullable String> NUMBERS =
      Arrays.asList(null, "0", "1", "1.0", "01", "2", "9", "10", "-3", "-0.5", "2.25", "100");
  private static final long MOST_PAIRS = 8_000;

  private final Twin twin;
  private final Random random;
  private final List<TwinTable> tables = new ArrayList<>();

  RandomPipeline(Twin twin, Random random) {
    this.twin = twin;
    this.random = random;
  }

  void write() throws IOException {
    tables.add(twin.input("large", rows(120), 1 + random.nextInt(2)));
    tables.add(twin.input("small", rows(30), 1));
    TwinTable empty = twin.input("empty", rows(0), 1);
    List<Consumer<TwinTable>> steps =
        new ArrayList<>(
            List.of(
                this::filter,
                this::select,
                TwinTable::dedup,
                this::dedupByKey,
                this::join,
                this::join,
                this::hops,
                this::closure,
                this::group,
                this::top,
                this::check));
    Collections.shuffle(steps, random);
    while (!steps.isEmpty()) {
      TwinTable table = twin.table("t" + tables.size(), sources(empty));
      for (int length = 1 + random.nextInt(3); length > 0 && !steps.isEmpty(); length--) {
        steps.remove(0).accept(table);
      }
      tables.add(table);
      if (random.nextInt(4) > 0) {
        twin.output(table, random.nextInt(5) == 0);
      }
    }
    twin.output(
        twin.table("sorted", tables.get(0), tables.get(tables.size() - 1)).sort(ranking(1)),
        random.nextBoolean());
  }

  /** Edges that often lead to the next node make long walks, and the first node is a hot key. */
  private Table rows(int count) {
    Table table = Table.withColumns("v", "k", "n", "j");
    while (table.rows().size() < count) {
      int node = random.nextInt(4) == 0 ? 0 : random.nextInt(30);
      String[] row = {
        pick(AWKWARD),
        node(node),
        pick(NUMBERS),
        node(random.nextInt(4) == 0 ? random.nextInt(30) : node + 1)
      };
      // A line of separators alone would not be a row.
      row[2] = Stream.of(row).allMatch(Objects::isNull) ? "0" : row[2];
      for (int copies = random.nextInt(6) == 0 ? 2 : 1; copies > 0; copies--) {
        table.add(row);
      }
    }
    return table;
  }

  private static @Nullable String node(int number) {
    return number > 0 && number <= AWKWARD.size() ? AWKWARD.get(number - 1) : "n" + number;
  }

  private TwinTable[] sources(TwinTable empty) {
    return switch (random.nextInt(12)) {
      case 0 -> new TwinTable[] {empty};
      case 1, 2 -> new TwinTable[] {empty, pick(tables)};
      case 3, 4, 5 -> new TwinTable[] {pick(tables), pick(tables)};
      case 6, 7 -> new TwinTable[] {tables.get(0)};
      default -> new TwinTable[] {pick(tables)};
    };
  }

  private void filter(TwinTable table) {
    table.filter(
        Sql.of(
            pick(
                List.of(
                    "number(n) > 0",
                    "v <> 'a' or number(n) < 5",
                    "not (k = j)",
                    "k not in ('é', 'it''s')"))));
  }

  private void select(TwinTable table) {
    table.select(
        List.of(
            Sql.of("j as k"),
            Sql.number("number(n) * 2 - 1", "n"),
            Sql.of("k as j"),
            Sql.of("coalesce(v, k) as v")));
  }

  private void dedupByKey(TwinTable table) {
    table.dedup(key(), ranking(0));
  }

  private void top(TwinTable table) {
    boolean ofAll = random.nextInt(3) == 0;
    table.top(ofAll ? 25 : 1 + random.nextInt(3), ofAll ? List.of() : key(), ranking(0));
  }

  private void check(TwinTable table) {
    boolean unique = random.nextBoolean();
    List<String> key = unique ? key() : List.of();
    (unique ? table.dedup(key, List.of()) : table).check("n is null or number(n) <> 0.001", key);
  }

  private void join(TwinTable table) {
    TwinTable with = pick(tables);
    List<String> leftKeys = key();
    List<String> rightKeys = leftKeys.size() == 2 ? leftKeys : List.of(pick(List.of("k", "j")));
    if (table.rows() * with.rows() > MOST_PAIRS || random.nextInt(4) == 0) {
      table.join(with, leftKeys, rightKeys, pick(List.of("semi", "anti")), false);
      return;
    }
    table.join(with, leftKeys, rightKeys, pick(List.of("inner", "left", "right", "full")), false);
    table.select(
        Sql.all("k", "j", with.name() + "_v as v", pick(List.of("n", with.name() + "_n as n"))));
  }

  private void group(TwinTable table) {
    List<String> by = random.nextInt(5) == 0 ? List.of() : key();
    String counted = pick(List.of("distinct v", "distinct number(n)", "v"));
    table.group(
        by,
        List.of(
            Sql.number("sum(number(n))", "total"),
            Sql.number("min(number(n))", "lowest"),
            Sql.of("max(text(v)) as highest"),
            Sql.of("count(*) as members"),
            Sql.of("count(" + counted + ") as counted"),
            Sql.of("count(" + counted.replace("v", "j") + ") as others")));
    table.select(
        Sql.all(
            by.contains("k") ? "k" : "highest as k",
            by.contains("j") ? "j" : "text(lowest) as j",
            "members || '/' || counted || '/' || others || '/' || coalesce(text(lowest), '-') || coalesce(highest, '-') as v",
            "total as n"));
  }

  private void hops(TwinTable table) {
    Graph graph = graph();
    restoreColumns(table.hops(graph, 1 + random.nextInt(4)), graph);
  }

  private void closure(TwinTable table) {
    Graph graph = graph();
    restoreColumns(table.closure(graph), graph);
  }

  private Graph graph() {
    return new Graph(
        "k", "j", random.nextInt(3) == 0, random.nextInt(3) == 0, random.nextInt(4) > 0);
  }

  private static void restoreColumns(TwinTable table, Graph graph) {
    table.select(Sql.all("a as k", "b as j", "b as v", graph.measured() ? "m as n" : "1 as n"));
  }

  private List<String> key() {
    return pick(List.of(List.of("k"), List.of("j"), List.of("j", "k")));
  }

  private List<Sql> ranking(int shortest) {
    List<String> terms = new ArrayList<>(List.of("number(n)", "text(v)", "text(j)"));
    Collections.shuffle(terms, random);
    return terms.stream()
        .limit(shortest + random.nextInt(3))
        .map(term -> Sql.of(term + pick(List.of("", " asc", " desc"))))
        .toList();
  }

  private <T extends @Nullable Object> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
