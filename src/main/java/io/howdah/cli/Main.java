package io.howdah.cli;

import io.howdah.command.Command;
import io.howdah.command.Program;
import io.howdah.command.Terminal;
import io.howdah.single.SingleJobs;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The {@code howdah} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    // Hadoop's log and the libraries print names too.
    System.setErr(Terminal.on(err));
    // What the user's code prints is no result.
    System.setOut(System.err);
    HadoopStart.begin(List.of(arguments).contains("--verbose"));
    System.exit(run(List.of(arguments), new FileOutputStream(FileDescriptor.out), err));
  }

  /** Runs one command, and gives its exit status. */
  public static int run(List<String> words, OutputStream out, OutputStream err) {
    List<Command> commands = new ArrayList<>();
    commands.add(new InitCommand());
    commands.add(new CheckCommand());
    commands.add(new ExplainCommand());
    commands.add(new RunCommand());
    commands.add(new CatCommand());
    commands.addAll(SingleJobs.commands(LocalRuns::configuration));
    commands.add(new CompileCommand());
    commands.add(new SubmitCommand());
    commands.add(new ScheduleCommand());
    commands.add(new BackfillCommand());
    commands.add(new StatusCommand());
    commands.add(new LogsCommand());
    commands.addAll(ControlCommand.all());
    commands.add(new RerunCommand());
    commands.add(new SandboxCommand());
    return new Program("howdah", commands, out, err).run(words);
  }
}
