package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.error.RunException;
import io.howdah.job.Configurer;
import io.howdah.job.Engine;
import io.howdah.job.LocalFailures;
import io.howdah.job.Staging;
import io.howdah.operator.Measure;
import io.howdah.operator.Strategy;
import io.howdah.plan.Stage;
import io.howdah.plan.Work;
import io.howdah.step.Step;
import io.howdah.table.ParquetLibrary;
import io.howdah.tally.Tally;
import java.io.IOException;
import java.time.Duration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Runs stages as MapReduce jobs, one at a time, wherever the configuration says. */
public final class StageRunner {
  private static final long LOCAL_POLL_MILLIS = 2;
  private static final long CLUSTER_POLL_MILLIS = 250;
  private static final long STOP_WAIT_MILLIS = 10_000;

  /** Hears how the jobs are going. */
  public interface Listener {
    default void progressed(Stage stage, float maps, float reduces) {}

    void finished(Stage stage, Strategy strategy, long rows, Duration took);
  }

  private final RunPlaces places;
  private final Staging staging;
  private final boolean local;
  private final Listener listener;
  private @Nullable Job running;
  private boolean stopped;

  public StageRunner(RunPlaces places, Listener listener) {
    this.places = places;
    this.listener = listener;
    staging = places.staging();
    local = Engine.isLocal(places.configuration());
  }

  static String roundName(Stage closure, int round) {
    return closure.name() + ".round-" + round;
  }

  /** The job for one round of a closure's work. */
  static Stage round(Stage closure, Work work) {
    return new Stage(roundName(closure, work.round()), work.asDoubling(), true, null);
  }

  public void run(Stage stage) throws IOException, InterruptedException {
    if (stage.loops() && !new Configurer(newJob(), stage, staging).walksInMemory()) {
      runRounds(stage);
    } else {
      runJob(stage);
    }
  }

  /** Ends the job that is running, from another thread, and lets no other start. */
  public void stop() throws IOException, InterruptedException {
    Job job = markStopped();
    if (job == null) {
      return;
    }
    if (!local) {
      job.killJob();
      return;
    }
    // Killing a local job would not wait for its tasks, which could then write after the clean-up.
    LocalFailures.record(job.getJobID(), interrupted());
    long deadline = System.currentTimeMillis() + STOP_WAIT_MILLIS;
    while (!job.isComplete() && System.currentTimeMillis() < deadline) {
      Thread.sleep(LOCAL_POLL_MILLIS);
    }
  }

  /** Doubles the length of the known walks until there are no longer ones. */
  private void runRounds(Stage stage) throws IOException, InterruptedException {
    Work work = stage.work();
    Step closure = requireNonNull(work.shuffle());
    for (boolean more = true; more; ) {
      Stage round = round(stage, work);
      Tally tally = runJob(round);
      closure.checkRows(tally.count(closure.origin().id(), Measure.PAIRS_SETTLED));
      more = tally.count(closure.origin().id(), Measure.PAIRS_AT_HORIZON) > 0;
      String previous = work.previousRound();
      if (previous != null) {
        staging.dropRows(previous);
      }
      work = work.inRound(work.round() + 1, round.name());
    }
    runJob(new Stage(stage.name(), work, stage.kept(), stage.output()));
  }

  private Tally runJob(Stage stage) throws IOException, InterruptedException {
    long start = System.nanoTime();
    places.workspace().verifyOpen();
    Job job = newJob();
    Configurer configurer = new Configurer(job, stage, staging);
    Strategy strategy = places.configure(configurer, stage);
    if (strategy.mode() != Strategy.Mode.SKIPPED) {
      if (!local && configurer.needsParquet()) {
        ParquetLibrary.ship(job.getConfiguration());
      }
      submit(job);
      await(job, stage);
    }
    Tally tally = new Tally();
    tally.addJob(staging.fileSystem(), staging.jobFolder(stage.name()));
    listener.finished(
        stage,
        Report.asItRan(stage, strategy, tally),
        tally.count(Tally.stage(stage.name()), Measure.ROWS_OUT),
        Duration.ofNanos(System.nanoTime() - start));
    return tally;
  }

  private Job newJob() throws IOException {
    Job job = Job.getInstance(places.configuration());
    if (!local) {
      job.setJarByClass(StageRunner.class);
    }
    return job;
  }

  private synchronized void submit(Job job) throws IOException, InterruptedException {
    if (stopped) {
      throw interrupted();
    }
    try {
      job.submit();
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("The jobs jar is incomplete", e);
    }
    running = job;
  }

  private synchronized @Nullable Job markStopped() {
    stopped = true;
    return running;
  }

  private void await(Job job, Stage stage) throws IOException, InterruptedException {
    while (!job.isComplete()) {
      listener.progressed(stage, job.mapProgress(), job.reduceProgress());
      Thread.sleep(local ? LOCAL_POLL_MILLIS : CLUSTER_POLL_MILLIS);
    }
    if (!job.isSuccessful()) {
      throw Failures.ofJob(job);
    }
  }

  private static RunException interrupted() {
    return new RunException("Interrupted.");
  }
}
