package io.howdah.run;

import io.howdah.job.Configurer;
import io.howdah.job.Staging;
import io.howdah.json.Json;
import io.howdah.operator.Strategy;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.table.InputTable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** The strategies that a run would choose now, for the stages that read only inputs. */
public final class Forecast {
  private Forecast() {}

  /** Each as a {@link Report} has it, by the stage's name. Touches nothing of the run's. */
  public static Map<String, Json> of(Run run) throws IOException {
    Plan plan = run.plan();
    Configuration configuration = run.places().configuration();
    Survey survey = Survey.of(plan, run.places());
    Map<String, Json> stages = new HashMap<>();
    try (LocalEngine engine = new LocalEngine(configuration)) {
      Staging staging = new Staging(configuration, engine.folder(), plan.boundary());
      for (InputTable input : survey.inputs()) {
        staging.saveInput(input);
      }
      for (Stage stage : plan.stages()) {
        if (plan.boundary().inputs().keySet().containsAll(stage.work().tables())) {
          stages.put(
              stage.name(), Report.describe(stage, firstStrategy(configuration, stage, staging)));
        }
      }
    }
    return stages;
  }

  private static Strategy firstStrategy(Configuration configuration, Stage stage, Staging staging)
      throws IOException {
    Configurer whole = new Configurer(Job.getInstance(configuration), stage, staging);
    return stage.loops() && !whole.walksInMemory()
        ? new Configurer(
                Job.getInstance(configuration), StageRunner.round(stage, stage.work()), staging)
            .choose()
        : whole.choose();
  }
}
