package io.howdah.cluster;

import io.howdah.error.HowdahException;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.run.OnShutdown;
import io.howdah.run.Report;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.oozie.client.WorkflowJob;

/** Watches a workflow until it ends or needs a person. Stopping it leaves the workflow running. */
public final class Follower {
  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(400);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
  private static final int MOST_MISSED_POLLS = 3;

  private final Cluster cluster;
  private final Consumer<String> progress;

  /**
   * @param progress takes a line each time an action starts or ends
   */
  public Follower(Cluster cluster, Consumer<String> progress) {
    this.cluster = cluster;
    this.progress = progress;
  }

  /**
   * Gives the run's report, or throws the cause of its failure. There is no report if a later run
   * has already replaced the outputs.
   */
  public Optional<Report> follow(String id) throws IOException, InterruptedException {
    String comeBack = "To follow it again: howdah status --follow " + id;
    try (OnShutdown unused =
        new OnShutdown(() -> progress.accept("Detached; the run goes on. " + comeBack))) {
      Submission submission = Submission.parse(cluster.oozie().workflow(id).getConf());
      Optional<Definition> definition = Definition.of(cluster, submission);
      WorkflowJob ended =
          awaitEnd(
              id,
              new ActionLines(definition.map(known -> known.plan().stages()).orElse(List.of())));
      if (RunState.of(ended) != RunState.SUCCEEDED) {
        throw failureOf(ended);
      }
      return definition.isEmpty()
          ? Optional.empty()
          : definition
              .get()
              .published(definition.get().periodOf(submission))
              .filter(manifest -> manifest.run().equals(id))
              .map(manifest -> new Report(manifest.provenance()));
    } catch (UnreachableException e) {
      throw e.adding("The run may be going on. " + comeBack);
    }
  }

  private WorkflowJob awaitEnd(String id, ActionLines lines) throws InterruptedException {
    Instant start = Instant.now();
    for (int missed = 0; ; pause(start)) {
      try {
        WorkflowJob workflow = cluster.oozie().workflow(id);
        missed = 0;
        lines.news(workflow.getActions()).forEach(progress);
        RunState state = RunState.of(workflow);
        if (state.hasEnded() || state.needsAttention()) {
          return workflow;
        }
      } catch (UnreachableException e) {
        if (++missed > MOST_MISSED_POLLS) {
          throw e;
        }
      }
    }
  }

  /** The longer something has taken, the less often the server is asked about it. */
  static void pause(Instant waitingSince) throws InterruptedException {
    long share = Duration.between(waitingSince, Instant.now()).toMillis() / 50;
    Thread.sleep(Math.min(Math.max(share, SHORTEST_PAUSE.toMillis()), LONGEST_PAUSE.toMillis()));
  }

  private HowdahException failureOf(WorkflowJob workflow) {
    String id = workflow.getId();
    Optional<HowdahException> cause = Diagnosis.of(cluster, workflow).map(Diagnosis::cause);
    if (RunState.of(workflow) == RunState.SUSPENDED) {
      return new RunException(
          cause.map(known -> known.getMessage() + "\n").orElse("")
              + "The run is suspended.\n  fix: howdah resume "
              + id
              + "\n  fix: or howdah kill "
              + id);
    }
    String message =
        cause.map(Throwable::getMessage).orElse("The run was killed.")
            + "\nTo go on from the failed action: howdah rerun --resume "
            + id
            + "\nAfter a change to the pipeline or its inputs, submit it again.";
    return cause.filter(PipelineException.class::isInstance).isPresent()
        ? new PipelineException(message)
        : new RunException(message);
  }
}
