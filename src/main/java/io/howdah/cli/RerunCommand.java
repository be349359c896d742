package io.howdah.cli;

import io.howdah.command.Flags;
import io.howdah.command.Invocation;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.control.Rerun;
import io.howdah.oozie.lookup.Target;
import java.io.IOException;
import org.apache.commons.cli.Options;

/** {@code howdah rerun}. */
final class RerunCommand extends JobCommand {
  RerunCommand() {
    super(
        "rerun",
        "Run a run or a period again, with the latest deployment.",
        "ingest --at 2026-03-12");
  }

  @Override
  public Options options() {
    return super.options()
        .addOption(
            Flags.flag("resume", "Go on from the failed action, with the version that failed"))
        .addOption(
            Flags.flag("empty", "Take the period's missing inputs as empty, and read the rest"))
        .addOption(Following.detach());
  }

  @Override
  int perform(Invocation invocation, Cluster cluster, Target target)
      throws IOException, InterruptedException {
    if (invocation.has("resume") && invocation.has("empty")) {
      throw invocation.wrong("Give --resume or --empty, not both.");
    }
    if (isFile(invocation.operands(1, 1).get(0))) {
      invocation
          .err()
          .println(
              "The file only names the pipeline: an edit counts once schedule or submit has deployed it.");
    }
    Following.show(
        cluster,
        start(Rerun.of(cluster, target, invocation.err()::println), invocation),
        invocation);
    return 0;
  }

  private static String start(Rerun rerun, Invocation invocation) throws IOException {
    if (invocation.has("resume")) {
      return rerun.resume();
    }
    return invocation.has("empty") ? rerun.empty() : rerun.afresh();
  }
}
