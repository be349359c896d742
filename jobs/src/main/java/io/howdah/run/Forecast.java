package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.account.PlannedTrees;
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
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * What a run would do now: every stage's tree, and how the jobs that read only inputs would run.
 */
public final class Forecast {
  /** By the stage's name. */
  public final Map<String, List<String>> trees = new HashMap<>();

  /** The same for the stages whose strategies are known. */
  public final Map<String, StageReport> stages = new HashMap<>();

  private Forecast() {}

  /** Touches nothing of the run's. */
  public static Forecast of(Run run) throws IOException {
    Plan plan = run.plan();
    Configuration configuration = run.places().configuration();
    Survey survey = Survey.of(plan, run.places());
    Forecast forecast = new Forecast();
    try (LocalEngine engine = new LocalEngine(configuration)) {
      Staging staging = new Staging(configuration, engine.folder(), plan.boundary());
      survey.saveIn(staging, InputTrial::hopeful);
      PlannedTrees trees = PlannedTrees.quoting(plan, staging.plan(), staging.prunableColumns());
      for (Stage stage : plan.stages()) {
        if (plan.boundary().inputs().keySet().containsAll(stage.work().tables())) {
          JobPlan job = choose(configuration, PlannedJob.of(stage.name()), staging);
          trees.add(job);
          forecast.add(job, configuration, staging);
        }
        forecast.trees.put(stage.name(), trees.of(stage));
      }
    }
    return forecast;
  }

  /** For a stage that takes rounds, the strategy is that of the first. */
  private void add(JobPlan job, Configuration configuration, Staging staging) throws IOException {
    String first = job.tree.name();
    for (Map.Entry<String, Strategy> chosen : job.stages.entrySet()) {
      Strategy strategy =
          chosen.getValue().mode() == Strategy.Mode.ROUNDS
              ? choose(
                      configuration,
                      PlannedJob.ofRound(first, requireNonNull(job.tree.iteration()).firstRound()),
                      staging)
                  .strategy
              : chosen.getValue();
      stages.put(
          chosen.getKey(), StageReport.of(staging.plan().stage(chosen.getKey()), strategy, first));
    }
  }

  private static JobPlan choose(Configuration configuration, PlannedJob job, Staging staging)
      throws IOException {
    return new Configurer(Job.getInstance(configuration), job, staging).choose();
  }
}
