package io.howdah.steps;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A pipeline that DuckDB works out as it is written: every row and every count of the report. */
final class Twin implements AutoCloseable {
  final DuckDb database = new DuckDb();

  private final Path folder;
  private final Map<String, TwinTable> tables = new LinkedHashMap<>();
  private final Map<String, Map<String, Long>> counts = new TreeMap<>();
  private final Map<TwinTable, Boolean> oneFileByOutput = new LinkedHashMap<>();
  private final Map<String, Source> inputs = new LinkedHashMap<>();

  private record Source(String options, long rejected) {}

  Twin(Path folder) throws SQLException {
    this.folder = folder;
  }

  Path inputFolder(String name) {
    return folder.resolve("in").resolve(name);
  }

  TwinTable input(String name, Table rows, int files) throws IOException {
    rows.write(inputFolder(name), files);
    return input(name, database.store(rows), "", 0);
  }

  /**
   * An input whose files are written, and whose good rows are stored. Its options follow a comma.
   */
  TwinTable input(String name, String stored, String options, long rejected) {
    inputs.put(name, new Source(options, rejected));
    TwinTable input = new TwinTable(this, name, stored, null);
    tables.put(name, input);
    return input;
  }

  TwinTable table(String name, TwinTable... from) {
    List<TwinTable> members = List.of(from);
    String union =
        Sql.each(members.stream().map(this::read).toList(), "from $", " union all by name ");
    TwinTable table =
        new TwinTable(
            this,
            name,
            members.size() == 1 ? from[0].stored() : database.store(union),
            "from: " + members.stream().map(TwinTable::name).toList());
    tables.put(name, table);
    return table;
  }

  void output(TwinTable table) {
    output(table, false);
  }

  void output(TwinTable table, boolean oneFile) {
    read(table);
    oneFileByOutput.put(table, oneFile);
  }

  boolean hasOutputs() {
    return !oneFileByOutput.isEmpty();
  }

  /** Runs the pipeline, and fails unless it agrees with DuckDB. */
  Outcome verify(Tuning tuning) throws IOException {
    Outcome outcome = Outcome.ofRun(folder, yaml(), tuning);
    String context = "under " + tuning + "\n" + yaml();
    assertThat(outcome.exit()).as("%s%s", context, outcome.err()).isZero();
    for (Map.Entry<TwinTable, Boolean> output : oneFileByOutput.entrySet()) {
      Path published = folder.resolve("out").resolve(output.getKey().name());
      compare(output.getKey(), Table.ofParts(published), context);
      if (output.getValue()) {
        assertThat(Table.parts(published)).as(context).hasSize(1);
      }
    }
    compare(outcome.counts(), context);
    return outcome;
  }

  /** The same, with no Hadoop job. */
  void verify(Setup setup) throws IOException {
    MemoryRun run = MemoryRun.of(folder, yaml(), setup);
    for (TwinTable output : oneFileByOutput.keySet()) {
      compare(
          output, new Table(run.columns(output.name()), run.rows(output.name())), "under " + setup);
    }
    compare(run.counts(), "under " + setup);
  }

  /** The name in DuckDB of a table that the pipeline reads. Only such inputs are reported. */
  String read(TwinTable table) {
    Source input = inputs.get(table.name());
    if (input != null) {
      expect("input " + table.name(), "rows-in", table.rows() + input.rejected);
      expect("input " + table.name(), "rows-out", table.rows());
      expect("input " + table.name(), "rejected", input.rejected);
    }
    return table.stored();
  }

  void expect(String subject, String measure, long count) {
    Map<String, Long> byMeasure = counts.computeIfAbsent(subject, unused -> new TreeMap<>());
    if (count > 0) {
      byMeasure.put(measure, count);
    }
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }

  private void compare(TwinTable output, Table actual, String context) {
    Table expected = output.contents();
    String name = output.name() + " " + context;
    assertThat(actual.columns()).as("columns of %s", name).isEqualTo(expected.columns());
    if (!actual.bag().equals(expected.bag())) {
      assertThat(actual.rows())
          .as("rows of %s", name)
          .containsExactlyInAnyOrderElementsOf(expected.rows());
    }
    if (output.isSorted()) {
      assertThat(actual.rows()).as("order of %s", name).isEqualTo(expected.rows());
    }
  }

  /** Where rows were dropped early, the steps in between have seen fewer than DuckDB's. */
  private void compare(Map<String, Map<String, Long>> reported, String context) {
    assertThat(reported.keySet()).as(context).isEqualTo(counts.keySet());
    boolean asWritten =
        reported.values().stream()
            .noneMatch(own -> own.containsKey("dropped-early") || own.containsKey("skipped-rows"));
    counts.forEach(
        (id, expected) -> {
          boolean readWhole = !requireNonNull(reported.get(id)).containsKey("skipped-rows");
          if (asWritten || (id.startsWith("input ") && readWhole)) {
            assertThat(reported.get(id)).as("%s %s", id, context).isEqualTo(expected);
          } else {
            assertThat(requireNonNull(reported.get(id)).getOrDefault("rows-out", 0L))
                .as("%s %s", id, context)
                .isLessThanOrEqualTo(expected.getOrDefault("rows-out", 0L));
          }
        });
  }

  String yaml() {
    StringBuilder yaml = new StringBuilder("name: twin\ninputs:\n");
    inputs.forEach(
        (name, input) ->
            yaml.append("  %1$s: {path: in/%1$s%2$s}\n".formatted(name, input.options)));
    yaml.append("steps:\n");
    tables.values().stream()
        .filter(table -> !inputs.containsKey(table.name()))
        .forEach(
            table ->
                yaml.append(
                    "  " + table.name() + ":\n" + Sql.each(table.lines(), "    - $\n", "")));
    yaml.append("outputs:\n");
    oneFileByOutput.forEach(
        (table, oneFile) ->
            yaml.append(
                "  %1$s: {path: out/%1$s%2$s}\n"
                    .formatted(table.name(), oneFile ? ", files: 1" : "")));
    return yaml.toString();
  }
}
