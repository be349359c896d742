package io.howdah.report;

import io.howdah.account.Report;
import io.howdah.account.StageReport;
import io.howdah.account.StepText;
import io.howdah.count.Measure;
import io.howdah.error.PipelineException;
import io.howdah.fs.HadoopPaths;
import io.howdah.manifest.Manifest;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.plan.Work;
import io.howdah.run.Forecast;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a plan's stages beyond the plan itself.
 *
 * @param stages each stage's strategy and, after a run, its rows
 * @param trees each stage's tree, once the plan is bound to data
 * @param inputRows the rows of each input, after a run
 */
public record StageFacts(
    Map<String, StageReport> stages, Map<String, List<String>> trees, Map<String, Long> inputRows) {
  public static final StageFacts NONE = new StageFacts(Map.of(), Map.of(), Map.of());

  private static final Pattern AFTER_BRANCHES = Pattern.compile("^([-+| ]*(?:\\[[a-z ]+] )?)(.*)");

  public static StageFacts of(Forecast forecast) {
    return new StageFacts(forecast.stages, forecast.trees, Map.of());
  }

  /** The facts of the run that published a folder. */
  public static StageFacts recordedIn(Path folder, Plan plan, Configuration configuration)
      throws IOException {
    Manifest manifest = Manifest.readFrom(folder.getFileSystem(configuration), folder);
    if (manifest == null || !manifest.pipeline().equals(plan.boundary().name())) {
      throw new PipelineException(
          HadoopPaths.shown(folder) + " is not an output of " + plan.boundary().name() + ".");
    }
    Report report = manifest.report();
    return new StageFacts(
        report.stages.stream().collect(Collectors.toMap(stage -> stage.name, stage -> stage)),
        report.stages.stream()
            .collect(Collectors.toMap(stage -> stage.name, stage -> withSteps(stage, plan))),
        report.inputs.stream()
            .collect(
                Collectors.toMap(input -> input.name, input -> input.counts.of(Measure.ROWS_OUT))));
  }

  /** A manifest only names the steps in a tree, and the pipeline has their text. */
  private static List<String> withSteps(StageReport recorded, Plan plan) {
    Map<String, String> texts = new HashMap<>();
    for (Stage stage : plan.stages()) {
      Work work = stage.work();
      if (stage.name().equals(recorded.name)) {
        work.steps()
            .forEach(step -> texts.put(StepText.named(step, work), StepText.numbered(step, work)));
      }
    }
    return recorded.tree().stream()
        .map(
            line ->
                AFTER_BRANCHES
                    .matcher(line)
                    .replaceFirst(
                        found ->
                            "$1"
                                + Matcher.quoteReplacement(
                                    texts.getOrDefault(found.group(2), found.group(2)))))
        .toList();
  }

  /** The stages of each job, in order. One that is not known to be taken on counts as a job. */
  List<List<Stage>> jobs(Plan plan) {
    Map<String, List<Stage>> jobs = new LinkedHashMap<>();
    for (Stage stage : plan.stages()) {
      String first = Objects.requireNonNullElse(takerOf(stage), stage.name());
      jobs.computeIfAbsent(first, unused -> new ArrayList<>()).add(stage);
    }
    return List.copyOf(jobs.values());
  }

  /** The earlier stage whose job is known to do its work, if any. */
  @Nullable String takerOf(Stage stage) {
    StageReport known = stages.get(stage.name());
    return known == null ? null : known.takenBy();
  }

  /** As it was planned, or else as it is written. */
  List<String> tree(Stage stage) {
    List<String> planned = trees.getOrDefault(stage.name(), List.of());
    return planned.isEmpty() ? WrittenTree.of(stage.work()) : planned;
  }

  /** The rows of an input or a stage, or null if they are unknown. */
  @Nullable Long rows(String table) {
    StageReport stage = stages.get(table);
    return stage == null ? inputRows.get(table) : stage.rows();
  }
}
