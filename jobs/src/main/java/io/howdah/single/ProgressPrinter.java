package io.howdah.single;

import static java.util.stream.Collectors.toList;

import io.howdah.account.Report;
import io.howdah.command.Terminal;
import io.howdah.operator.Strategy;
import io.howdah.plan.Stage;
import io.howdah.run.StageRunner;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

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
        lead(stage) + "map " + (int) (maps * 100) + "%, reduce " + (int) (reduces * 100) + "%");
  }

  @Override
  public void finished(Stage stage, Strategy strategy, long rows, Duration took) {
    err.showProgress("");
    String seconds = String.format(Locale.ROOT, "%.1f s", took.toMillis() / 1000.0);
    String outcome =
        strategy.mode() == Strategy.Mode.SKIPPED
            ? ""
            : Report.count(rows, "row") + " in " + seconds + ", ";
    err.println(lead(stage) + outcome + strategy.mode() + " (" + strategy.reason() + ")");
  }

  /** A closure's rounds share its number. */
  private String lead(Stage stage) {
    int number = stages.indexOf(stage.name().split("\\.", 2)[0]) + 1;
    return "[" + number + "/" + stages.size() + "] " + stage.name() + ", " + stage.jobName() + ": ";
  }
}
