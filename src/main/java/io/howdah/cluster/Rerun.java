package io.howdah.cluster;

import io.howdah.error.PipelineException;
import io.howdah.period.Timetable;
import io.howdah.plan.RunSettings;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowJob;

/** Runs a run or a period again. Each way gives an id for {@link Follower}. */
public final class Rerun {
  private final Cluster cluster;
  private final Oozie oozie;
  private final JobRun run;
  private final Consumer<String> notes;

  public Rerun(Cluster cluster, Target target, Consumer<String> notes) {
    this.cluster = cluster;
    this.notes = notes;
    oozie = cluster.oozie();
    run = target.onlyRun();
    if (!run.state().hasEnded() && run.state() != RunState.WAITING) {
      throw new PipelineException(
          run.inWords()
              + " is still "
              + run.state().inWords()
              + ".\n  fix: "
              + (run.state() == RunState.SUSPENDED ? "howdah resume " + run.id() : "wait for it")
              + ", or howdah kill "
              + run.id());
    }
  }

  /** Goes on from the action that failed, in the same workflow and with the same version. */
  public String resume() throws IOException {
    String id = run.workflow();
    if (id == null || (run.state() != RunState.KILLED && run.state() != RunState.FAILED)) {
      throw new PipelineException(
          run.inWords() + " has no failed action to go on from.\n  fix: leave out --resume");
    }
    WorkflowJob before = oozie.workflow(id);
    Submission submission = Submission.parse(before.getConf());
    notes.accept(
        "Resuming "
            + run.inWords()
            + " with the version that it began with, "
            + submission.version()
            + ".");
    nameReaders(submission);
    Slot slot = run.slot();
    if (slot != null) {
      slot.resume(oozie);
      return slot.action().getId();
    }
    Submission failedOnly =
        new Submission(
            Map.of(OozieClient.RERUN_FAIL_NODES, "true", OozieClient.USER_NAME, cluster.user()));
    oozie.orderOnce(
        client -> client.reRun(id, failedOnly.toProperties()),
        () -> oozie.workflow(id).getRun() > before.getRun());
    return id;
  }

  /** From the start, with the latest deployment; through the coordinator if that has it too. */
  public String afresh() throws IOException {
    Submission latest = latest();
    announce("Running " + run.inWords() + " afresh", latest);
    Slot slot = run.slot();
    if (slot == null
        || !latest.version().equals(earlier().version())
        || run.state() == RunState.SKIPPED) {
      return startOnItsOwn(latest);
    }
    if (run.state() == RunState.WAITING) {
      slot.kill(oozie);
    }
    slot.rerun(oozie);
    return slot.action().getId();
  }

  /** Publishes the period with no rows, whatever is missing, so that later periods can run. */
  public String empty() throws IOException {
    Submission latest = latest();
    Definition definition = Definition.of(cluster, latest).orElse(null);
    Timetable timetable = definition == null ? null : definition.timetable().orElse(null);
    if (definition == null || timetable == null || run.period().isEmpty()) {
      throw new PipelineException(
          "--empty publishes a period, and " + run.pipeline() + " has no schedule.");
    }
    Path output = definition.outputs(timetable.at(run.period())).get(0);
    if (output.getFileSystem(cluster.configuration()).exists(new Path(output, "_SUCCESS"))) {
      throw new PipelineException(
          output
              + " is published, so it holds up no later period, and --empty would replace its rows with none."
              + "\n  fix: leave out --empty, or move that folder away first");
    }
    announce("Publishing " + run.inWords() + " with no rows", latest);
    return startOnItsOwn(latest.with(RunSettings.EMPTY, "true"));
  }

  private String startOnItsOwn(Submission submission) {
    Slot slot = run.slot();
    if (slot != null && run.state() == RunState.WAITING) {
      slot.kill(oozie);
    }
    String id =
        new Starter(oozie)
            .start(
                run.period().isEmpty()
                    ? submission
                    : submission.with(RunSettings.PERIOD, run.period()));
    if (slot != null && run.state() != RunState.SUCCEEDED && run.state() != RunState.SKIPPED) {
      slot.ignore(oozie);
    }
    return id;
  }

  private Submission earlier() {
    Slot slot = run.slot();
    return slot == null ? run.submission(oozie) : Submission.parse(slot.coordinator().getConf());
  }

  private Submission latest() throws IOException {
    Submission earlier = earlier();
    if (!earlier.get(OozieClient.USER_NAME).equals(cluster.user())) {
      throw new PipelineException(
          run.inWords()
              + " is "
              + earlier.get(OozieClient.USER_NAME)
              + "'s, and only they can run it afresh.");
    }
    return new Deployments(cluster)
        .latest(run.pipeline(), earlier)
        .map(earlier::movedTo)
        .orElseGet(earlier::asWorkflow);
  }

  private void announce(String what, Submission latest) throws IOException {
    notes.accept(what + ", with the latest deployment, version " + latest.version() + ".");
    nameReaders(latest);
  }

  private void nameReaders(Submission submission) throws IOException {
    Readers.of(cluster, run, submission)
        .forEach(
            (pipeline, periods) ->
                notes.accept(
                    pipeline
                        + " has read this period in "
                        + String.join(", ", periods)
                        + ", which will not change with it."
                        + "\n  fix: afterwards, howdah rerun "
                        + pipeline
                        + " --at "
                        + periods.get(0)
                        + (periods.size() > 1 ? ", and so on in order" : "")));
  }
}
