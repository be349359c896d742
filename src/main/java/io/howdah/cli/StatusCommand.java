package io.howdah.cli;

import io.howdah.command.Flags;
import io.howdah.command.Invocation;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.lookup.Target;
import io.howdah.oozie.status.Status;
import io.howdah.oozie.status.StatusJson;
import io.howdah.oozie.status.StatusReader;
import io.howdah.oozie.status.StatusText;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import org.apache.commons.cli.Options;

/** {@code howdah status}. */
final class StatusCommand extends JobCommand {
  private static final int RUNS_SHOWN = 20;

  StatusCommand() {
    super(
        "status",
        "Show runs or periods, and why any has failed or is waiting.",
        "ingest --at 2026-03-12");
  }

  @Override
  public Options options() {
    return super.options()
        .addOption(
            Flags.flag(
                "all",
                "Show every run, rather than the last " + RUNS_SHOWN + " and those in trouble"))
        .addOption(Flags.flag("follow", "Follow one run until it ends, as submit does"));
  }

  @Override
  int periodsWanted(Invocation invocation) {
    return invocation.has("all") ? Target.ALL : RUNS_SHOWN;
  }

  @Override
  int perform(Invocation invocation, Cluster cluster, Target target)
      throws IOException, InterruptedException {
    if (invocation.has("follow")) {
      Following.show(cluster, target.runId(), invocation);
      return 0;
    }
    Status status = new StatusReader(cluster).read(target, periodsWanted(invocation));
    invocation
        .out()
        .print(
            invocation.json()
                ? StatusJson.of(status).pretty() + "\n"
                : new StatusText(status, Instant.now(), ZoneId.systemDefault()).toString());
    return status.needsAttention() ? 1 : 0;
  }
}
