package io.howdah.run;

import static java.util.Collections.emptyMap;
import static java.util.stream.Collectors.toList;

import io.howdah.job.Engine;
import io.howdah.job.Launch;
import io.howdah.job.Staging;
import io.howdah.json.Json;
import io.howdah.operator.Measure;
import io.howdah.operator.Strategy;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.publish.Destination;
import io.howdah.publish.StagedOutput;
import io.howdah.row.Schema;
import io.howdah.step.Check;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.step.Step;
import io.howdah.table.DataFile;
import io.howdah.table.InputTable;
import io.howdah.table.Manifest;
import io.howdah.table.PathResolver;
import io.howdah.table.RowWriter;
import io.howdah.table.TableOutput;
import io.howdah.tally.Rejects;
import io.howdah.tally.Tally;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** What a run's stages left in staging, on its way to being published. */
final class Results {
  private final Plan plan;
  private final RunPlaces places;
  private final Configuration configuration;
  private final Staging staging;
  private final Map<Stage, Launch> launches = new LinkedHashMap<>();
  private final List<Path> jobFolders = new ArrayList<>();
  private final Tally tally = new Tally();
  private final Json inputs = new Json();

  Results(Plan plan, RunPlaces places) throws IOException {
    this.plan = plan;
    this.places = places;
    configuration = places.configuration();
    staging = places.staging();
    for (Stage stage : plan.stages()) {
      Launch launch = staging.finished(stage.name());
      launches.put(stage, launch);
      jobFolders.add(staging.jobFolder(stage.name()));
      if (stage.loops() && launch.strategy().mode() == Strategy.Mode.MAP_ONLY) {
        jobFolders.add(staging.jobFolder(StageRunner.roundName(stage, 1)));
      }
    }
    for (Path job : jobFolders) {
      tally.addJob(staging.fileSystem(), job);
    }
  }

  /** Makes the checks that need the whole run, and gives the folders to publish. */
  List<StagedOutput> verifyAndStage() throws IOException {
    List<StagedOutput> outputs = new ArrayList<>();
    for (Map.Entry<Stage, Launch> stage : launches.entrySet()) {
      String output = stage.getKey().output();
      if (output != null) {
        outputs.add(
            stageOutput(
                plan.boundary().output(output), stage.getValue().schema(), stage.getKey().name()));
      }
    }
    for (Input input : plan.inputsRead()) {
      InputTable table = staging.input(input.name());
      table.verifyUnchanged(configuration);
      inputs.put(input.name(), describe(input, table, stageRejects(input, outputs)));
    }
    for (Step step : plan.steps()) {
      // Whoever takes inputs as empty expects too few rows.
      if (!(step instanceof Check && places.settings().empty())) {
        step.checkRows(tally.count(step.origin().id(), Measure.ROWS_OUT));
      }
    }
    return outputs;
  }

  /**
   * @param keptPeriods the later period that stays at a destination, by the destination's name
   */
  Report report(Map<String, String> keptPeriods) throws IOException {
    List<Json> steps = new ArrayList<>();
    for (Step step : plan.steps()) {
      steps.add(
          new Json()
              .put("id", step.origin().id())
              .put("step", step.kind().toString())
              .put("counts", counts(step.origin().id())));
    }
    List<Json> stages = new ArrayList<>();
    Json outputs = new Json();
    for (Map.Entry<Stage, Launch> launched : launches.entrySet()) {
      Stage stage = launched.getKey();
      long rows = tally.count(Tally.stage(stage.name()), Measure.ROWS_OUT);
      Strategy strategy = Report.asItRan(stage, launched.getValue().strategy(), tally);
      stages.add(Report.describe(stage, strategy).put("rows", rows));
      String output = stage.output();
      if (output != null) {
        Path folder = places.destination(plan.boundary().output(output)).path();
        outputs.put(output, new Json().put("path", PathResolver.shown(folder)).put("rows", rows));
      }
    }
    return new Report(
        new Json()
            .put("parameters", places.settings().parameters())
            .put("inputs", inputs)
            .put("steps", steps)
            .put("stages", stages)
            .put("outputs", outputs)
            .put("kept", keptPeriods.isEmpty() ? null : keptPeriods));
  }

  private StagedOutput stageOutput(Output output, Schema schema, String stage) throws IOException {
    return new StagedOutput(
        places.destination(output),
        staging.outputFolder(stage),
        new TableOutput(output, schema).describe(),
        tally.checksums(staging.jobFolder(stage)));
  }

  /** Writes an input's rejects where they are to be published, and says how many there are. */
  private long stageRejects(Input input, List<StagedOutput> outputs) throws IOException {
    Rejects rejects = new Rejects(configuration, input, jobFolders);
    TableOutput table =
        new TableOutput(
            new Output(Scalar.of("rejects"), Options.of("rejects", "path", "rejects")),
            Rejects.schema());
    Destination own = places.rejectsDestination(input);
    if (own != null) {
      String job = input.name() + ".rejects";
      places.workspace().makeFolderFor(own, staging.jobFolder(job));
      outputs.add(new StagedOutput(own, staging.outputFolder(job), table.describe(), emptyMap()));
      return write(
          rejects, table, staging.outputFolder(job), "part-00000-" + places.settings().runId());
    }
    long count = 0;
    for (Stage stage : rejects.isEmpty() ? Collections.<Stage>emptyList() : outputsFedBy(input)) {
      count =
          write(
              rejects,
              table,
              new Path(staging.outputFolder(stage.name()), Manifest.REJECTS),
              "_" + input.name());
    }
    return count;
  }

  /** If the input feeds only checks, its rejects go to every output rather than nowhere. */
  private List<Stage> outputsFedBy(Input input) {
    List<Stage> all =
        plan.stages().stream().filter(stage -> stage.output() != null).collect(toList());
    List<Stage> fed =
        all.stream()
            .filter(stage -> plan.inputsFeeding(stage).contains(input.name()))
            .collect(toList());
    return fed.isEmpty() ? all : fed;
  }

  private long write(Rejects rejects, TableOutput table, Path folder, String name)
      throws IOException {
    try (ScratchFolder scratch = new ScratchFolder();
        RowWriter file = table.create(configuration, folder, name)) {
      return rejects.copyTo(
          file, new File(scratch.file(), "rejects"), Engine.encryptsSpills(configuration));
    }
  }

  private Json describe(Input input, InputTable table, long setAside) {
    List<Json> files = new ArrayList<>();
    for (DataFile file : table.files()) {
      files.add(
          new Json()
              .put("path", file.path().toString())
              .put("bytes", file.length())
              .put("modified", file.modified()));
    }
    return new Json()
        .put("counts", counts(Tally.input(input.name())))
        .put("set-aside", setAside)
        .put("temporary", table.temporary().isEmpty() ? null : table.temporary())
        .put("files", files);
  }

  /** Zeros are left out, since which counters a task touches depends on its strategy. */
  private Json counts(String subject) {
    Json counts = new Json();
    for (Measure measure : Measure.values()) {
      long count = tally.count(subject, measure);
      if (measure == Measure.ROWS_IN
          || measure == Measure.ROWS_OUT
          || (count > 0 && measure.reported())) {
        counts.put(measure.key(), count);
      }
    }
    return counts;
  }
}
