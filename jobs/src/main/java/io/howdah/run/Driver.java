package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.account.Report;
import io.howdah.job.stage.Engine;
import io.howdah.plan.Stage;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run from begin to publish in this process, and leaves nothing behind if it is stopped.
 */
public final class Driver {
  private final Run run;
  private final StageRunner runner;
  private @Nullable LocalEngine engine;

  public Driver(Run run, StageRunner.Listener listener) {
    this.run = run;
    runner = new StageRunner(run.places(), listener);
  }

  public Report drive() throws IOException, InterruptedException {
    Configuration configuration = run.places().configuration();
    OnShutdown hook = new OnShutdown(this::abandon);
    boolean published = false;
    try {
      engine = Engine.isLocal(configuration) ? new LocalEngine(configuration) : null;
      run.begin(false);
      for (Stage stage : run.plan().stages()) {
        runner.run(stage);
      }
      // A swept run would otherwise count as published, if later periods hold all its outputs.
      run.places().workspace().verifyOpen();
      Report report = run.publish();
      published = true;
      return requireNonNull(report, "A run that has just begun cannot have published");
    } finally {
      if (published) {
        removeScratch();
      } else {
        abandon();
      }
      hook.close();
    }
  }

  private synchronized void abandon() throws IOException, InterruptedException {
    try {
      runner.stop();
    } finally {
      run.places().workspace().discard();
      removeScratch();
    }
  }

  private void removeScratch() throws IOException {
    if (engine != null) {
      engine.close();
    }
  }
}
