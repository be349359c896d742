package io.howdah.oozie.deploy;

import io.howdah.oozie.client.Oozie;
import io.howdah.oozie.client.UnreachableException;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowJob;

/** Starts workflows so that a lost reply never starts one twice. */
public final class Starter {
  private final Oozie oozie;

  public Starter(Oozie oozie) {
    this.oozie = oozie;
  }

  /** Submitting starts nothing, and a workflow can be started only once. Gives its id. */
  public String start(Submission submission) {
    String id = submit(submission.with(OozieClient.EXTERNAL_ID, Label.of(submission).unique()));
    try {
      oozie.order(client -> client.start(id));
    } catch (UnreachableException lost) {
      startIfWaiting(id);
    }
    return id;
  }

  private String submit(Submission submission) {
    try {
      return oozie.ask(client -> client.submit(submission.toProperties()));
    } catch (UnreachableException lost) {
      String id = oozie.ask(client -> client.getJobId(submission.get(OozieClient.EXTERNAL_ID)));
      if (id == null || id.isEmpty()) {
        throw lost.adding("Nothing was started.");
      }
      return id;
    }
  }

  private void startIfWaiting(String id) {
    try {
      if (oozie.workflow(id).getStatus() == WorkflowJob.Status.PREP) {
        oozie.order(client -> client.start(id));
      }
    } catch (UnreachableException e) {
      throw e.adding(
          "The run may have started: see howdah status " + id + " before submitting again.");
    }
  }
}
