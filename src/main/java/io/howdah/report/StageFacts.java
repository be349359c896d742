package io.howdah.report;

import io.howdah.account.Report;
import io.howdah.account.StageReport;
import io.howdah.count.Measure;
import io.howdah.error.PipelineException;
import io.howdah.fs.HadoopPaths;
import io.howdah.manifest.Manifest;
import io.howdah.plan.Plan;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a plan's stages beyond the plan itself.
 *
 * @param stages each stage's strategy and, after a run, its rows
 * @param inputRows the rows of each input, after a run
 */
public record StageFacts(Map<String, StageReport> stages, Map<String, Long> inputRows) {
  public static final StageFacts NONE = new StageFacts(Map.of(), Map.of());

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
        report.inputs.stream()
            .collect(
                Collectors.toMap(input -> input.name, input -> input.counts.of(Measure.ROWS_OUT))));
  }

  /** The rows of an input or a stage, or null if they are unknown. */
  @Nullable Long rows(String table) {
    StageReport stage = stages.get(table);
    return stage == null ? inputRows.get(table) : stage.rows();
  }
}
