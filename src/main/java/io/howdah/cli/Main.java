package io.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.entry.Command;
import io.howdah.entry.Program;
import io.howdah.entry.SingleJobs;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The {@code howdah} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Logging.start(List.of(arguments).contains("--verbose"));
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, UTF_8);
    System.exit(run(List.of(arguments), out, System.err));
  }

  /** Runs one command, and gives its exit status. */
  public static int run(List<String> words, PrintStream out, PrintStream err) {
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
