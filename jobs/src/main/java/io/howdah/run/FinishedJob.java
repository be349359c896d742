package io.howdah.run;

import io.howdah.account.StageReport;
import io.howdah.count.Measure;
import io.howdah.count.Totals;
import io.howdah.execution.JobPlan;
import io.howdah.job.stage.Launch;
import io.howdah.job.stage.Staging;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StagePlan;
import io.howdah.operator.Strategy;
import io.howdah.tally.Tally;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a job has left in staging, as the reports of its stages. */
final class FinishedJob {
  private FinishedJob() {}

  /** In their order. The tally has the job's counts. */
  static List<StageReport> reports(Launch launch, Staging staging, Tally tally) throws IOException {
    JobPlan job = launch.plan();
    StageReport.Cost cost = cost(launch, staging);
    List<StageReport> reports = new ArrayList<>();
    for (Map.Entry<String, Strategy> chosen : job.stages.entrySet()) {
      StagePlan stage = launch.isRound() ? job.tree : staging.plan().stage(chosen.getKey());
      reports.add(
          StageReport.of(stage, asItRan(stage, chosen.getValue(), tally), launch.name())
              .having(tally.count(Totals.stage(stage.name()), Measure.ROWS_OUT), cost));
    }
    return reports;
  }

  /** The last round of an iteration counts the reading and the time of all. Their rows are gone. */
  private static StageReport.Cost cost(Launch launch, Staging staging) throws IOException {
    long bytesRead = launch.bytesRead();
    Duration time = staging.timeOf(launch);
    for (int round = 1;
        launch.isRound() && staging.has(StagePlan.roundName(launch.name(), round));
        round++) {
      Launch earlier = staging.launch(StagePlan.roundName(launch.name(), round));
      bytesRead += earlier.bytesRead();
      time = time.plus(staging.timeOf(earlier));
    }
    return new StageReport.Cost(bytesRead, staging.bytesWritten(launch.name()), time.toMillis());
  }

  /** The chosen strategy, with what only the job's tasks found out. */
  private static Strategy asItRan(StagePlan stage, Strategy chosen, Tally tally) {
    PlanNode exchange = stage.exchange();
    String step = exchange == null ? "" : exchange.step().id();
    if (chosen.mode() == Strategy.Mode.IN_MEMORY && tally.count(step, Measure.WALKED_ON_DISK) > 0) {
      return chosen.alsoBecause("they took more, so one task walked them on disk");
    }
    return tally.count(step, Measure.SPILLED) > 0
        ? chosen.alsoBecause("it took more, so each task joined it on its disk")
        : chosen;
  }
}
