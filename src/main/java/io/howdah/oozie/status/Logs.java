package io.howdah.oozie.status;

import static java.util.stream.Collectors.joining;

import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.client.Oozie;
import io.howdah.oozie.client.Yarn;
import io.howdah.oozie.lookup.Target;
import io.howdah.run.Failures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.WorkflowAction;

/**
 * What the servers recorded of a job.
 *
 * @param server Oozie's own log lines for it
 */
public record Logs(String id, List<Action> actions, String server) {
  /**
   * An action of a workflow.
   *
   * @param applications its launcher and its jobs, as {@code yarn logs} takes them
   * @param diagnostics what failed in them, with stack traces
   */
  public record Action(String name, String state, List<String> applications, String diagnostics) {}

  /** Of the one run that is meant, or of a coordinator or bundle itself. */
  public static Logs of(Cluster cluster, Target target) {
    Oozie oozie = cluster.oozie();
    Optional<String> schedule =
        Optional.ofNullable(target.bundle())
            .or(() -> target.coordinators().stream().findFirst().map(CoordinatorJob::getId));
    String id = schedule.orElseGet(() -> target.onlyRun().id());
    List<Action> actions =
        id.endsWith("-W")
            ? ActionLines.atWork(oozie.workflow(id).getActions()).stream()
                .map(action -> describe(cluster, action))
                .toList()
            : List.of();
    String server = oozie.ask(client -> client.getJobLog(id.replaceFirst("@\\d+$", "")));
    return new Logs(id, actions, id.contains("@") ? linesAbout(id, server) : server);
  }

  private static String linesAbout(String action, String log) {
    return log.lines()
        .filter(line -> line.contains("ACTION[" + action + "]"))
        .map(line -> line + "\n")
        .collect(joining());
  }

  private static Action describe(Cluster cluster, WorkflowAction action) {
    Yarn yarn = cluster.yarn();
    List<String> jobs = Diagnosis.jobsOf(action);
    Stream<String> failures =
        action.getStatus() == WorkflowAction.Status.OK || action.getEndTime() == null
            ? Stream.empty()
            : Stream.concat(
                Diagnosis.launcherOf(action)
                    .flatMap(yarn::application)
                    .map(ApplicationReport::getDiagnostics)
                    .stream(),
                jobs.stream().flatMap(job -> yarn.failureOfJob(job).stream()));
    return new Action(
        action.getName(),
        action.getStatus().name(),
        Stream.concat(Diagnosis.launcherOf(action).stream(), jobs.stream())
            .map(Yarn::applicationId)
            .distinct()
            .toList(),
        failures
            .filter(text -> !text.isBlank())
            .map(text -> Failures.revealed(cluster.configuration(), text))
            .collect(joining("\n"))
            .strip());
  }
}
