package io.howdah.cli;

import io.howdah.command.Command;
import io.howdah.command.Invocation;
import io.howdah.json.Json;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.control.Control;
import io.howdah.oozie.lookup.Target;
import java.util.List;
import java.util.Locale;

/** {@code howdah suspend}, {@code resume} and {@code kill}. */
final class ControlCommand extends JobCommand {
  private final Control control;
  private final String done;

  private ControlCommand(Control control, String done, String summary) {
    super(control.name().toLowerCase(Locale.ROOT), summary, "ingest");
    this.control = control;
    this.done = done;
  }

  static List<Command> all() {
    return List.of(
        new ControlCommand(
            Control.SUSPEND, "Suspended", "Hold a run or a schedule: no further action starts."),
        new ControlCommand(Control.RESUME, "Resumed", "Let a suspended run or schedule go on."),
        new ControlCommand(
            Control.KILL, "Killed", "End a run, a period or a schedule. Published outputs stay."));
  }

  @Override
  int perform(Invocation invocation, Cluster cluster, Target target) {
    List<String> ids = control.apply(cluster, target);
    String text =
        ids.isEmpty() ? "There is nothing to " + name() + "." : done + " " + String.join(", ", ids);
    invocation.out().println(invocation.json() ? new Json().put("ids", ids).pretty() : text);
    return 0;
  }
}
