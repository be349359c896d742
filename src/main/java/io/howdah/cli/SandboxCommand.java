package io.howdah.cli;

import io.howdah.command.Invocation;

/**
 * Lists {@code sandbox} among the commands. It has a classpath of its own, so the script runs it.
 */
final class SandboxCommand extends DescribedCommand {
  SandboxCommand() {
    super(
        "sandbox",
        "Start or stop real HDFS, YARN and Oozie on this machine, or use their command lines.",
        "start|stop|env|oozie|hadoop ...",
        "start");
  }

  @Override
  public int run(Invocation invocation) {
    throw invocation.wrong("sandbox runs only through the howdah script.");
  }
}
