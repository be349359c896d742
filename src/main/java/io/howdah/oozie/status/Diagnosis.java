package io.howdah.oozie.status;

import io.howdah.error.HowdahException;
import io.howdah.error.RunException;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.client.UnreachableException;
import io.howdah.oozie.lookup.RunState;
import io.howdah.oozie.lookup.Slot;
import io.howdah.run.Failures;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/**
 * Why a workflow stopped. Oozie cuts a launcher's message short and has none at all for a failed
 * task, so the cause comes from YARN and the job history.
 *
 * @param step the action at which it stopped
 */
public record Diagnosis(String step, HowdahException cause) {

  /** Empty if no action failed, as when a person suspended or killed the workflow. */
  static Optional<Diagnosis> of(Cluster cluster, WorkflowJob workflow) {
    return RunState.culprit(workflow)
        .map(action -> new Diagnosis(action.getName(), causeOf(cluster, action)));
  }

  /** Why a coordinator could not start a period's workflow, if that is what happened. */
  static Optional<Diagnosis> of(Slot slot) {
    return Optional.ofNullable(slot.action().getErrorMessage())
        .filter(message -> !message.isEmpty())
        .map(
            message ->
                new Diagnosis(
                    "start", new RunException("Oozie could not start the workflow: " + message)));
  }

  /** The jobs that an action started. */
  static List<String> jobsOf(WorkflowAction action) {
    return Stream.of(Objects.requireNonNullElse(action.getExternalChildIDs(), "").split(",", -1))
        .filter(Diagnosis::isInYarn)
        .toList();
  }

  /** The application that ran the action's own code, if it had one. */
  static Optional<String> launcherOf(WorkflowAction action) {
    return Optional.ofNullable(action.getExternalId()).filter(Diagnosis::isInYarn);
  }

  private static HowdahException causeOf(Cluster cluster, WorkflowAction action) {
    String lead = "The action " + action.getName() + " failed";
    if (action.getType().equals("sub-workflow") && action.getExternalId() != null) {
      Optional<Diagnosis> inner = of(cluster, cluster.oozie().workflow(action.getExternalId()));
      if (inner.isPresent()) {
        return new RunException(
            lead
                + " in workflow "
                + action.getExternalId()
                + ". "
                + inner.get().cause().getMessage());
      }
    }
    String told = Objects.requireNonNullElse(action.getErrorMessage(), "");
    try {
      return Failures.ofDiagnostics(
          cluster.configuration(),
          lead,
          told.isEmpty() ? ofTasks(cluster, action) : uncut(cluster, action, told));
    } catch (UnreachableException e) {
      return new RunException(
          Failures.ofDiagnostics(cluster.configuration(), lead, told).getMessage()
              + "\nThe whole cause is not to be had. "
              + e.getMessage(),
          e);
    }
  }

  private static String ofTasks(Cluster cluster, WorkflowAction action) {
    return jobsOf(action).stream()
        .flatMap(job -> cluster.yarn().failureOfJob(job).stream())
        .findFirst()
        .or(() -> launcherDiagnostics(cluster, action))
        .orElse("YARN and its job history no longer know why");
  }

  private static String uncut(Cluster cluster, WorkflowAction action, String told) {
    return launcherDiagnostics(cluster, action)
        .filter(whole -> whole.length() > told.length())
        .orElse(told);
  }

  private static Optional<String> launcherDiagnostics(Cluster cluster, WorkflowAction action) {
    return launcherOf(action)
        .flatMap(id -> cluster.yarn().application(id))
        .map(ApplicationReport::getDiagnostics)
        .filter(text -> !text.isBlank());
  }

  private static boolean isInYarn(String id) {
    return id.matches("(application|job)_\\d+_\\d+");
  }
}
