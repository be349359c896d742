package io.howdah.bench;

import io.howdah.bench.data.DataSet;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One workload's entrants, which run in turn so that a slow spell of the machine hits them all. */
final class Race {
  /** Returns a note for the report, or throws if the output is wrong. */
  interface Inspection {
    String of(Output output) throws IOException, SQLException;
  }

  final String workload;
  final Map<String, List<Command.Usage>> usages = new LinkedHashMap<>();
  final List<String> notes = new ArrayList<>();

  private final Settings settings;
  private final List<Entrant> entrants;
  private final Checks checks;
  private @Nullable Inspection inspection;
  private Checks.@Nullable Digest expected;
  private String expectedBy = "";
  private boolean compares;
  private boolean failed;

  Race(Settings settings, Workload workload, List<Entrant> entrants) {
    this.settings = settings;
    this.workload = workload.name();
    this.entrants = entrants;
    checks = new Checks(settings);
    compares = entrants.size() > 1;
  }

  /** Compares the entrants with DuckDB's rows, which are digested without being written. */
  Race against(Workload query, DataSet data) throws IOException, SQLException {
    List<String> setup = new ArrayList<>(Engines.duckDbViews(query, data));
    setup.add("set preserve_insertion_order = false");
    expected = checks.digest(setup, "(" + query.sql() + ")");
    expectedBy = Engines.DUCKDB;
    compares = true;
    return this;
  }

  /** For entrants that read different tables. */
  Race uncompared() {
    compares = false;
    return this;
  }

  Race inspecting(Inspection newInspection) {
    inspection = newInspection;
    return this;
  }

  /** An entrant that fails, or gives other rows, is noted and has no times. */
  Race run(int runs) throws IOException, InterruptedException {
    List<Entrant> running = new ArrayList<>(entrants);
    for (int run = 0; run < runs; run++) {
      for (Entrant entrant : List.copyOf(running)) {
        try {
          runOnce(entrant);
        } catch (BenchException | SQLException e) {
          fail(entrant, e);
          running.remove(entrant);
        }
        entrant.clean();
      }
    }
    return this;
  }

  boolean failed() {
    return failed;
  }

  String rows() {
    return expected == null ? "not compared" : String.format(Locale.ROOT, "%,d", expected.rows());
  }

  private void runOnce(Entrant entrant) throws IOException, SQLException, InterruptedException {
    entrant.clean();
    if (entrant.remote() != null) {
      entrant.remote().delete().run(entrant.root(), settings.scratch().resolve("hdfs.log"));
    }
    Path log = settings.scratch().resolve(workload + "-" + entrant.name() + ".log");
    Command.Usage usage = entrant.command().measure(entrant.root(), log);
    System.err.printf(Locale.ROOT, "%s %s: %.2f s%n", workload, entrant.name(), usage.seconds());
    if (!usages.containsKey(entrant.name())) {
      check(entrant);
    }
    usages.computeIfAbsent(entrant.name(), name -> new ArrayList<>()).add(usage);
  }

  private void check(Entrant entrant) throws IOException, SQLException, InterruptedException {
    if (compares) {
      if (entrant.remote() != null) {
        entrant.remote().fetch().run(entrant.root(), settings.scratch().resolve("hdfs.log"));
      }
      compare(entrant, checks.digest(List.of(), entrant.output().scan()));
    }
    if (inspection != null) {
      notes.add(entrant.name() + ": " + inspection.of(entrant.output()));
    }
  }

  private void compare(Entrant entrant, Checks.Digest found) throws BenchException {
    if (expected == null) {
      expected = found;
      expectedBy = entrant.name();
    } else if (!found.equals(expected)) {
      throw new BenchException("it gave " + found + " and " + expectedBy + " gave " + expected);
    }
  }

  private void fail(Entrant entrant, Exception cause) {
    String note = entrant.name() + " FAILED: " + cause.getMessage();
    System.err.println(workload + " " + note);
    notes.add(note.replace('\n', ' '));
    usages.remove(entrant.name());
    failed = true;
  }
}
