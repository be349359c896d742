package io.howdah.inmemory;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Spelling;
import io.howdah.count.Counts;
import io.howdah.count.Measure;
import io.howdah.count.Totals;
import io.howdah.error.RunException;
import io.howdah.execution.JobPlan;
import io.howdah.expression.tree.Expression;
import io.howdah.launch.JobPlanner;
import io.howdah.launch.LaunchContext;
import io.howdah.logical.LogicalPlan;
import io.howdah.logical.PlanNode;
import io.howdah.logical.RoundPlan;
import io.howdah.logical.ScanNode;
import io.howdah.logical.StagePlan;
import io.howdah.logical.rule.Rule;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.rowwise.TrialSink;
import io.howdah.plan.Plan;
import io.howdah.plan.PlanBinder;
import io.howdah.plan.Planner;
import io.howdah.sample.Sample;
import io.howdah.sample.Sampler;
import io.howdah.sample.Stratum;
import io.howdah.step.Origin;
import io.howdah.type.Column;
import io.howdah.yaml.PipelineFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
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
  private final List<JobPlan> jobs = new ArrayList<>();
  private final Totals totals = new Totals();
  private long shuffledBytes;

  private MemoryRun(Path folder, String yaml, Setup setup) throws IOException {
    this.folder = folder;
    this.setup = setup;
    Plan stages =
        Planner.plan(PipelineFile.parse(yaml, folder.resolve("pipeline.yaml")).pipeline());
    inputs = new InputFolder(folder, stages);
    LogicalPlan bound = PlanBinder.bind(stages, inputs, Map.of());
    for (Rule rule : setup.optimize ? Rule.all(this::passesTrial) : List.<Rule>of()) {
      bound = rule.apply(bound);
    }
    plan = bound;
  }

  /** The pipeline's paths start at the folder. */
  public static MemoryRun of(Path folder, String yaml, Setup setup) throws IOException {
    MemoryRun run = new MemoryRun(folder, yaml, setup);
    for (StagePlan stage : run.plan.stages()) {
      if (!run.strategies.containsKey(stage.name())) {
        run.runStage(stage);
      }
    }
    return run;
  }

  public LogicalPlan plan() {
    return plan;
  }

  public List<String> columns(String output) {
    return plan.stages().stream()
        .filter(stage -> output.equals(stage.output()))
        .flatMap(stage -> stage.published().stream())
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

  public List<JobPlan> jobs() {
    return jobs;
  }

  public long shuffledBytes() {
    return shuffledBytes;
  }

  public long count(String subject, Measure measure) {
    assertThat(totals.subjects()).contains(subject);
    return totals.count(subject, measure);
  }

  /** The counts of a report other than zero, by step id or by {@code input NAME}. */
  public Map<String, Map<String, Long>> counts() {
    Map<String, Map<String, Long>> counts = new TreeMap<>();
    for (String subject : totals.subjects()) {
      boolean idleUnion =
          subject.endsWith(Origin.unionId("")) && totals.count(subject, Measure.REJECTED) == 0;
      if (!subject.startsWith(Totals.stage("")) && !idleUnion) {
        counts.put(
            subject,
            Stream.of(Measure.values())
                .filter(measure -> measure.reported() && totals.count(subject, measure) > 0)
                .collect(toMap(Measure::key, measure -> totals.count(subject, measure))));
      }
    }
    return counts;
  }

  private void runStage(StagePlan stage) throws IOException {
    JobPlan whole = planJob(stage);
    if (whole.strategy.mode() == Strategy.Mode.ROUNDS) {
      RoundPlan last =
          requireNonNull(stage.iteration()).runAllButLast(round -> runRound(stage.inRound(round)));
      runJob(planJob(stage.inRound(last)));
    } else {
      runJob(whole);
    }
  }

  private ToLongFunction<Measure> runRound(StagePlan round) throws IOException {
    Totals own = new Totals();
    own.addJob(runJob(planJob(round)));
    return measure -> own.count(round.root().step().id(), measure);
  }

  private Counts runJob(JobPlan planned) throws IOException {
    MemoryJob job = new MemoryJob(planned, setup, this::read, folder.resolve("spills").toFile());
    jobs.add(planned);
    strategies.putAll(planned.stages);
    job.run(results(planned));
    shuffledBytes += job.shuffledBytes();
    totals.addJob(job.counts());
    return job.counts();
  }

  private JobPlan planJob(StagePlan stage) throws IOException {
    Sampler sampler = new Sampler(this::sample, setup.batchRows);
    LaunchContext context =
        new LaunchContext() {
          @Override
          public boolean exists(String table) {
            return stored.containsKey(table) || inputs.has(table);
          }

          @Override
          public boolean writesOneFile(StagePlan any) {
            return false;
          }

          @Override
          public boolean isOneTasksInput(PlanNode tree) {
            return setup.oneTask;
          }

          @Override
          public StrategyContext of(PlanNode node) {
            return new HandMadeContext(setup, node, sampler, strategies);
          }
        };
    return JobPlanner.plan(stage, plan, context, setup.optimize);
  }

  private boolean passesTrial(ScanNode scan, List<Expression> expressions) {
    if (!inputs.has(scan.table())) {
      return false;
    }
    TrialSink sink = new TrialSink(scan.output(), expressions, setup.batchRows);
    try {
      inputs.read(scan, Split.WHOLE, setup.batchRows, sink, new Counts());
    } catch (IOException | RunException unreadable) {
      return false;
    }
    return !sink.foundBadRow();
  }

  /** All the rows. */
  private Sample sample(ScanNode scan) throws IOException {
    Stratum stratum = new Stratum(scan.output());
    read(scan, Split.WHOLE, setup.batchRows, stratum, new Counts());
    return new Sample(List.of(stratum.standingFor(1)), 0, true);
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

  private BatchSink results(JobPlan job) {
    StagePlan stage = job.tree;
    List<Column> given = stage.root().output();
    List<BatchSink> sinks = new ArrayList<>();
    List<Column> kept = stage.stored();
    if (kept != null) {
      StoredRows rows = new StoredRows(kept);
      stored.put(job.last(), rows);
      sinks.add(rows.taking(Column.positions(kept, given)));
    }
    String output = stage.output();
    if (output != null) {
      List<List<@Nullable String>> rows = new ArrayList<>();
      outputs.put(output, rows);
      BatchSink spelling = batch -> spell(batch, stage.published(), rows);
      sinks.add(spelling.taking(Column.positions(stage.published(), given)));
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
