package io.howdah.cli;

import io.howdah.entry.Command;
import io.howdah.entry.Invocation;

/**
 * Lists {@code sandbox} among the commands. It has a classpath of its own, so the script runs it.
 */
final class SandboxCommand implements Command {
  @Override
  public String name() {
    return "sandbox";
  }

  @Override
  public String summary() {
    return "Start or stop real HDFS, YARN and Oozie on this machine, or use their command lines.";
  }

  @Override
  public String operands() {
    return "start|stop|env|oozie|hadoop ...";
  }

  @Override
  public String example() {
    return "start";
  }

  @Override
  public int run(Invocation invocation) {
    throw invocation.wrong("sandbox runs only through the howdah script.");
  }
}
