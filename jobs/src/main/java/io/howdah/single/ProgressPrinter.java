package io.howdah.single;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.account.Report;
import io.howdah.account.StageReport;
import io.howdah.command.Terminal;
import io.howdah.operator.Strategy;
import io.howdah.plan.Stage;
import io.howdah.run.StageRunner;
import java.util.List;

/**
 * Prints a numbered line for each finished stage, and on a terminal the progress of the current
 * one.
 */
public final class ProgressPrinter implements StageRunner.Listener {
  private final Terminal err;
  private final List<String> stages;

  public ProgressPrinter(List<Stage> stages, Terminal err) {
    this.stages = stages.stream().map(Stage::name).collect(toList());
    this.err = err;
  }

  @Override
  public void progressed(Stage stage, float maps, float reduces) {
    err.showProgress(
        lead(stage.name(), stage.jobName())
            + "map "
            + (int) (maps * 100)
            + "%, reduce "
            + (int) (reduces * 100)
            + "%");
  }

  @Override
  public void retriesAlone(Stage stage) {
    err.showProgress("");
    err.println(
        lead(stage.name(), stage.jobName()) + "out of memory; going on with one task at a time");
  }

  @Override
  public void finished(StageReport stage) {
    err.showProgress("");
    StageReport.Cost cost = stage.cost();
    String when = cost == null ? "the job of " + stage.takenBy() : cost.time();
    String outcome =
        stage.strategy.equals(Strategy.Mode.SKIPPED.toString())
            ? ""
            : Report.count(requireNonNull(stage.rows()), "row") + " in " + when + ", ";
    err.println(lead(stage.name, stage.job) + outcome + stage.strategy + " (" + stage.reason + ")");
  }

  /** A closure's rounds share its number. */
  private String lead(String stage, String job) {
    int number = stages.indexOf(stage.split("\\.", 2)[0]) + 1;
    return "[" + number + "/" + stages.size() + "] " + stage + ", " + job + ": ";
  }
}
