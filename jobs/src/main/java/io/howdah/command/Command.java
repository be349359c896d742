package io.howdah.command;

import java.io.IOException;
import org.apache.commons.cli.Options;

/** One word of the command line, such as {@code run} or {@code dedup}. */
public interface Command {
  String name();

  /** One line for the list of commands. */
  String summary();

  /** The arguments after the options, as in {@code IN... OUT}. */
  String operands();

  /** The words after the command's name in a typical call. */
  String example();

  /** Its own options; {@link Program} adds those that every command has. */
  default Options options() {
    return new Options();
  }

  /** Gives the exit status. A failure is thrown, and printed by {@link Program}. */
  int run(Invocation invocation) throws IOException, InterruptedException;
}
