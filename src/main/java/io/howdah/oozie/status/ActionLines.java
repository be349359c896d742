package io.howdah.oozie.status;

import io.howdah.oozie.client.Yarn;
import io.howdah.oozie.compile.NodeNames;
import io.howdah.plan.Stage;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.oozie.client.WorkflowAction;

/** Turns successive views of a workflow's actions into lines of progress, each said once. */
final class ActionLines {
  private final List<Stage> stages;
  private final NodeNames names;
  private final Set<String> said = new HashSet<>();

  ActionLines(List<Stage> stages) {
    this.stages = stages;
    names = new NodeNames(stages);
  }

  /** Leaves out the nodes that only steer, such as forks and decisions. */
  static List<WorkflowAction> atWork(List<WorkflowAction> actions) {
    return actions.stream()
        .filter(action -> !action.getType().startsWith(":") && !action.getType().equals("switch"))
        .filter(action -> action.getStartTime() != null)
        .sorted(Comparator.comparing(WorkflowAction::getStartTime))
        .toList();
  }

  List<String> news(List<WorkflowAction> actions) {
    return atWork(actions).stream()
        .flatMap(
            action -> outcome(action).map(outcome -> lead(action.getName()) + outcome).stream())
        .filter(said::add)
        .toList();
  }

  private String lead(String node) {
    for (int i = 0; i < stages.size(); i++) {
      if (names.of(stages.get(i)).equals(node)) {
        return "["
            + (i + 1)
            + "/"
            + stages.size()
            + "] "
            + stages.get(i).name()
            + ", "
            + stages.get(i).jobName()
            + ": ";
      }
    }
    return node + ": ";
  }

  private static Optional<String> outcome(WorkflowAction action) {
    return switch (action.getStatus()) {
      case RUNNING ->
          Diagnosis.jobsOf(action).stream()
              .findFirst()
              .map(job -> "running as " + Yarn.applicationId(job));
      case OK -> Optional.of("done in " + seconds(action) + " s");
      case ERROR, FAILED -> Optional.of("failed");
      case KILLED -> Optional.of("killed");
      case START_RETRY, END_RETRY, USER_RETRY ->
          Optional.of("Oozie will try again after " + action.getErrorMessage());
      default -> Optional.empty();
    };
  }

  private static long seconds(WorkflowAction action) {
    return action.getEndTime() == null
        ? 0
        : Duration.between(action.getStartTime().toInstant(), action.getEndTime().toInstant())
            .toSeconds();
  }
}
