package io.howdah.run;

import static java.util.Collections.singletonMap;
import static java.util.Objects.requireNonNull;

import io.howdah.account.StageReport;
import io.howdah.execution.JobPlan;
import io.howdah.job.Configurer;
import io.howdah.job.stage.PlannedJob;
import io.howdah.job.stage.Staging;
import io.howdah.operator.Strategy;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** The strategies that a run would choose now, for the jobs that read only inputs. */
public final class Forecast {
  private Forecast() {}

  /** By the stage's name. Touches nothing of the run's. */
  public static Map<String, StageReport> of(Run run) throws IOException {
    Plan plan = run.plan();
    Configuration configuration = run.places().configuration();
    Survey survey = Survey.of(plan, run.places());
    Map<String, StageReport> stages = new HashMap<>();
    try (LocalEngine engine = new LocalEngine(configuration)) {
      Staging staging = new Staging(configuration, engine.folder(), plan.boundary());
      survey.saveIn(staging);
      for (Stage stage : plan.stages()) {
        if (plan.boundary().inputs().keySet().containsAll(stage.work().tables())) {
          for (Map.Entry<String, Strategy> chosen :
              strategies(configuration, stage, staging).entrySet()) {
            stages.put(
                chosen.getKey(),
                StageReport.of(
                    staging.plan().stage(chosen.getKey()), chosen.getValue(), stage.name()));
          }
        }
      }
    }
    return stages;
  }

  /** For a stage that takes rounds, that of the first. */
  private static Map<String, Strategy> strategies(
      Configuration configuration, Stage stage, Staging staging) throws IOException {
    JobPlan whole =
        new Configurer(Job.getInstance(configuration), PlannedJob.of(stage.name()), staging)
            .choose();
    return whole.strategy.mode() == Strategy.Mode.ROUNDS
        ? singletonMap(
            stage.name(),
            new Configurer(
                    Job.getInstance(configuration),
                    PlannedJob.ofRound(
                        stage.name(), requireNonNull(whole.tree.iteration()).firstRound()),
                    staging)
                .choose()
                .strategy)
        : whole.stages;
  }
}
