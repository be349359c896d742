package io.howdah.report;

import io.howdah.error.PipelineException;
import io.howdah.json.Json;
import io.howdah.operator.Measure;
import io.howdah.plan.Plan;
import io.howdah.table.Manifest;
import io.howdah.table.PathResolver;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a plan's stages beyond the plan itself.
 *
 * @param stages each stage's strategy and, after a run, its rows, as a {@link Report} has them
 * @param inputRows the rows of each input, after a run
 */
public record StageFacts(Map<String, Json> stages, Map<String, Long> inputRows) {
  public static final StageFacts NONE = new StageFacts(Map.of(), Map.of());

  /** The facts of the run that published a folder. */
  public static StageFacts recordedIn(Path folder, Plan plan, Configuration configuration)
      throws IOException {
    Manifest manifest = Manifest.readFrom(folder.getFileSystem(configuration), folder);
    if (manifest == null || !manifest.pipeline().equals(plan.boundary().name())) {
      throw new PipelineException(
          PathResolver.shown(folder) + " is not an output of " + plan.boundary().name() + ".");
    }
    Json report = manifest.provenance();
    Json inputs = report.object("inputs");
    return new StageFacts(
        report.objects("stages").stream()
            .collect(Collectors.toMap(stage -> stage.text("name"), stage -> stage)),
        inputs.keys().stream()
            .collect(
                Collectors.toMap(
                    name -> name,
                    name -> inputs.object(name).object("counts").number(Measure.ROWS_OUT.key()))));
  }

  /** The rows of an input or a stage, or null if they are unknown. */
  @Nullable Long rows(String table) {
    Json stage = stages.get(table);
    if (stage == null) {
      return inputRows.get(table);
    }
    return stage.has("rows") ? stage.number("rows") : null;
  }
}
