package io.howdah.cli;

import io.howdah.command.Invocation;
import io.howdah.json.Json;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.lookup.Target;
import io.howdah.oozie.status.Logs;
import java.util.List;

/** {@code howdah logs}. */
final class LogsCommand extends JobCommand {
  LogsCommand() {
    super(
        "logs",
        "Print Oozie's log of a job, its YARN applications, and the stack trace of a failure.",
        "ingest --at 2026-03-12");
  }

  @Override
  int perform(Invocation invocation, Cluster cluster, Target target) {
    Logs logs = Logs.of(cluster, target);
    invocation.out().print(invocation.json() ? asJson(logs).pretty() + "\n" : asText(logs));
    return 0;
  }

  private static String asText(Logs logs) {
    StringBuilder text =
        new StringBuilder("Oozie's log of " + logs.id() + ":\n" + logs.server().strip() + "\n");
    for (Logs.Action action : logs.actions()) {
      text.append('\n').append(action.name()).append(": ").append(action.state()).append('\n');
      action
          .applications()
          .forEach(id -> text.append("  yarn logs -applicationId ").append(id).append('\n'));
      text.append(action.diagnostics().indent(2));
    }
    return text.toString();
  }

  private static Json asJson(Logs logs) {
    List<Json> actions =
        logs.actions().stream()
            .map(
                action ->
                    new Json()
                        .put("name", action.name())
                        .put("state", action.state())
                        .put("applications", action.applications())
                        .put("diagnostics", action.diagnostics()))
            .toList();
    return new Json().put("id", logs.id()).put("actions", actions).put("log", logs.server());
  }
}
