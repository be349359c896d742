package io.howdah.inmemory;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Spelling;
import io.howdah.count.Counts;
import io.howdah.count.Measure;
import io.howdah.logical.Iteration;
import io.howdah.logical.LogicalPlan;
import io.howdah.logical.ScanNode;
import io.howdah.logical.StagePlan;
import io.howdah.logical.rule.Rule;
import io.howdah.operator.Strategy;
import io.howdah.plan.Plan;
import io.howdah.plan.PlanBinder;
import io.howdah.plan.Planner;
import io.howdah.type.Column;
import io.howdah.yaml.PipelineFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A run of a pipeline with no Hadoop job: it reads real files, and keeps all else in memory. */
public final class MemoryRun {
  private final Path folder;
  private final Setup setup;
  private final InputFolder inputs;
  private final LogicalPlan plan;
  private final Map<String, StoredRows> stored = new HashMap<>();
  private final Map<String, List<List<@Nullable String>>> outputs = new HashMap<>();
  private final Map<String, Strategy> strategies = new HashMap<>();
  private final Map<String, Map<Measure, Long>> totals = new TreeMap<>();
  private long shuffledBytes;

  private MemoryRun(Path folder, String yaml, Setup setup) throws IOException {
    this.folder = folder;
    this.setup = setup;
    Plan stages =
        Planner.plan(PipelineFile.parse(yaml, folder.resolve("pipeline.yaml")).pipeline());
    inputs = new InputFolder(folder, stages);
    LogicalPlan bound = PlanBinder.bind(stages, inputs, Map.of());
    for (Rule rule : setup.rules) {
      bound = rule.apply(bound);
    }
    plan = bound;
  }

  /** The pipeline's paths start at the folder. */
  public static MemoryRun of(Path folder, String yaml, Setup setup) throws IOException {
    MemoryRun run = new MemoryRun(folder, yaml, setup);
    for (StagePlan stage : run.plan.stages()) {
      run.runStage(stage);
    }
    return run;
  }

  public LogicalPlan plan() {
    return plan;
  }

  public List<String> columns(String output) {
    return plan.stages().stream()
        .filter(stage -> output.equals(stage.output()))
        .flatMap(stage -> stage.root().output().stream())
        .map(Column::name)
        .toList();
  }

  /** As a text output spells them, in the order of its part files. */
  public List<List<@Nullable String>> rows(String output) {
    return requireNonNull(outputs.get(output));
  }

  /** The rows of the output {@code out}, with commas between fields, and nothing for a null. */
  public List<String> lines() {
    return rows("out").stream()
        .map(row -> row.stream().map(field -> Objects.toString(field, "")).collect(joining(",")))
        .toList();
  }

  /** The text of each row that was set aside. */
  public Collection<String> rejects() {
    return inputs.rejects.values();
  }

  /** For a stage that took rounds, that of the last. */
  public Strategy strategy(String stage) {
    return requireNonNull(strategies.get(stage), stage);
  }

  public long shuffledBytes() {
    return shuffledBytes;
  }

  public long count(String subject, Measure measure) {
    return requireNonNull(totals.get(subject), subject).getOrDefault(measure, 0L);
  }

  /** The counts of a report other than zero, by step id or by {@code input NAME}. */
  public Map<String, Map<String, Long>> counts() {
    Map<String, Map<String, Long>> counts = new TreeMap<>();
    totals.forEach(
        (subject, measures) ->
            counts.put(
                subject,
                measures.entrySet().stream()
                    .filter(count -> count.getKey().reported() && count.getValue() > 0)
                    .collect(toMap(count -> count.getKey().key(), Map.Entry::getValue))));
    return counts;
  }

  private void runStage(StagePlan stage) throws IOException {
    Iteration iteration = stage.iteration();
    if (iteration == null || job(stage).choose(strategies).mode() != Strategy.Mode.ROUNDS) {
      runJob(stage);
      return;
    }
    int last = iteration.runAllButLast(round -> runRound(stage.inRound(round, false)));
    runJob(stage.inRound(last, true));
  }

  private ToLongFunction<Measure> runRound(StagePlan round) throws IOException {
    Map<Measure, Long> counted = requireNonNull(runJob(round).get(round.root().step().id()));
    return measure -> counted.getOrDefault(measure, 0L);
  }

  /** Gives the job's own counts. Jobs or places that count one subject have read the same rows. */
  private Map<String, Map<Measure, Long>> runJob(StagePlan stage) throws IOException {
    MemoryJob job = job(stage);
    Strategy strategy = job.choose(strategies);
    strategies.put(stage.name(), strategy);
    job.run(strategy, results(stage));
    shuffledBytes += job.shuffledBytes();
    Map<String, Map<Measure, Long>> own = new HashMap<>();
    for (String place : job.counts().subjects()) {
      for (Map<String, Map<Measure, Long>> tally : List.of(own, totals)) {
        Map<Measure, Long> known =
            tally.computeIfAbsent(
                Counts.withoutPlace(place), unused -> new EnumMap<>(Measure.class));
        job.counts()
            .totals(place)
            .forEach((measure, count) -> known.merge(measure, count, Math::max));
      }
    }
    return own;
  }

  private MemoryJob job(StagePlan stage) {
    return new MemoryJob(stage, setup, this::read, folder.resolve("spills").toFile());
  }

  private void read(ScanNode scan, Split split, int capacity, BatchSink out, Counts counts)
      throws IOException {
    StoredRows rows = stored.get(scan.table());
    if (rows == null) {
      inputs.read(scan, split, capacity, out, counts);
    } else {
      rows.read(scan.storedColumns(), split, capacity, out);
    }
  }

  private BatchSink results(StagePlan stage) {
    List<Column> given = stage.root().output();
    List<BatchSink> sinks = new ArrayList<>();
    List<Column> kept = stage.stored();
    if (kept != null) {
      StoredRows rows = new StoredRows(kept);
      stored.put(stage.name(), rows);
      sinks.add(rows.taking(Column.positions(kept, given)));
    }
    String output = stage.output();
    if (output != null) {
      List<List<@Nullable String>> rows = new ArrayList<>();
      outputs.put(output, rows);
      sinks.add(batch -> spell(batch, given, rows));
    }
    return batch -> {
      for (BatchSink sink : sinks) {
        sink.accept(batch);
      }
    };
  }

  private static void spell(Batch batch, List<Column> columns, List<List<@Nullable String>> rows) {
    for (int i = 0; i < batch.rows().size(); i++) {
      List<@Nullable String> row = new ArrayList<>();
      for (Column column : columns) {
        row.add(Spelling.text(column.type(), batch.column(row.size()), batch.rows().row(i)));
      }
      rows.add(row);
    }
  }
}
