package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.SoftAssertions;

/** A pipeline that DuckDB works out as it is written: every row and every count of the report. */
final class Twin implements AutoCloseable {
  final DuckDb database = new DuckDb();

  private final Path folder;
  private final Map<String, TwinTable> tables = new LinkedHashMap<>();
  private final Map<String, Map<String, Long>> counts = new TreeMap<>();
  private final Map<TwinTable, Boolean> oneFileByOutput = new LinkedHashMap<>();
  private final List<String> inputs = new ArrayList<>();

  private int badRows;

  Twin(Path folder) throws SQLException {
    this.folder = folder;
  }

  /** Changes the plan, though no row is bad. */
  void allowBadRows() {
    badRows = 1;
  }

  TwinTable input(String name, Table rows, int files) throws IOException {
    rows.write(folder.resolve("in").resolve(name), files);
    inputs.add(name);
    TwinTable input = new TwinTable(this, name, database.store(rows), null);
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
            database.store(union),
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

  /** Runs the pipeline, and fails unless it agrees with DuckDB. */
  Outcome verify(Tuning tuning) throws IOException {
    Outcome outcome = Outcome.ofRun(folder, yaml(), tuning);
    assertThat(outcome.exit()).as("%s%n%s%s", tuning, yaml(), outcome.err()).isZero();
    SoftAssertions softly = new SoftAssertions();
    for (TwinTable output : oneFileByOutput.keySet()) {
      compare(output, softly);
    }
    Map<String, Map<String, Long>> reported = outcome.counts();
    softly.assertThat(reported.keySet()).isEqualTo(counts.keySet());
    counts.forEach(
        (id, expected) -> softly.assertThat(reported.get(id)).as(id).isEqualTo(expected));
    if (!softly.errorsCollected().isEmpty()) {
      softly.fail("under %s%n%s", tuning, yaml());
    }
    softly.assertAll();
    return outcome;
  }

  /** The name in DuckDB of a table that the pipeline reads. Only such inputs are reported. */
  String read(TwinTable table) {
    if (inputs.contains(table.name())) {
      expect("input " + table.name(), "rows-in", table.rows());
      expect("input " + table.name(), "rows-out", table.rows());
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

  private void compare(TwinTable output, SoftAssertions softly) throws IOException {
    Path published = folder.resolve("out").resolve(output.name());
    Table actual = Table.ofParts(published);
    Table expected = output.contents();
    softly
        .assertThat(actual.columns())
        .as("columns of %s", output.name())
        .isEqualTo(expected.columns());
    if (output.isSorted()) {
      softly.assertThat(actual.rows()).as("order of %s", output.name()).isEqualTo(expected.rows());
    } else {
      softly.assertThat(actual.bag()).as("rows of %s", output.name()).isEqualTo(expected.bag());
    }
    if (oneFileByOutput.get(output)) {
      softly.assertThat(Table.parts(published)).hasSize(1);
    }
  }

  private String yaml() {
    StringBuilder yaml = new StringBuilder("name: twin\ninputs:\n");
    yaml.append(Sql.each(inputs, "  $: {path: in/$, bad-rows: " + badRows + "}\n", ""))
        .append("steps:\n");
    tables.values().stream()
        .filter(table -> !inputs.contains(table.name()))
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
