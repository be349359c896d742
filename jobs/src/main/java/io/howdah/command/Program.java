package io.howdah.command;

import static java.util.stream.Collectors.toList;

import io.howdah.account.TextTable;
import io.howdah.error.Causes;
import io.howdah.error.Hints;
import io.howdah.error.HowdahException;
import io.howdah.error.PipelineException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/**
 * A command line of several commands: finds the one meant, parses its options, and prints failures.
 */
public final class Program {
  private final String name;
  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Terminal out;
  private final Terminal err;

  /** The name is what users type before a command. */
  public Program(
      String name, List<? extends Command> commands, OutputStream out, OutputStream err) {
    this.name = name;
    this.out = Terminal.on(out);
    this.err = Terminal.on(err);
    commands.forEach(command -> this.commands.put(command.name(), command));
  }

  /** Gives the exit status. */
  public int run(List<String> words) {
    try {
      int status = dispatch(words);
      return lostOutput() ? 1 : status;
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      if (lostOutput() && (e instanceof IOException || e.getCause() instanceof IOException)) {
        return 1;
      }
      HowdahException failure = Causes.explain(e);
      err.println("error: " + failure.getMessage());
      if (words.contains("--verbose")) {
        e.printStackTrace(err);
      }
      return failure.exitStatus();
    } finally {
      err.flush();
    }
  }

  /** Says so, unless it is only that a reader such as head has had enough. */
  private boolean lostOutput() {
    IOException failure = out.failure();
    if (failure != null && !String.valueOf(failure.getMessage()).contains("Broken pipe")) {
      err.println(
          "error: Cannot write to "
              + stdoutPath()
              + ": "
              + failure.getMessage()
              + "\n  fix: free space there, or send the output elsewhere; whatever was published stays so");
    }
    return failure != null;
  }

  private static String stdoutPath() {
    try {
      return "standard output, " + Paths.get("/dev/stdout").toRealPath();
    } catch (IOException notAFile) {
      return "standard output";
    }
  }

  public int dispatch(List<String> words) throws IOException, InterruptedException {
    String first = words.isEmpty() ? "" : words.get(0);
    if (first.equals("--version")) {
      out.println("howdah " + Program.class.getPackage().getImplementationVersion());
      return 0;
    }
    if (first.equals("help") && words.size() > 1) {
      return dispatch(Arrays.asList(words.get(1), "--help"));
    }
    if (Arrays.asList("", "help", "--help", "-h").contains(first)) {
      (first.isEmpty() ? err : out).print(overview());
      return first.isEmpty() ? 2 : 0;
    }
    Command command = commands.get(first);
    if (command == null) {
      throw new PipelineException(
          "There is no command "
              + Hints.quote(first)
              + ". "
              + Hints.choices(first, commands.keySet()));
    }
    CommandLine line = parse(command, words.subList(1, words.size()));
    if (line.hasOption("help")) {
      out.print(help(command));
      return 0;
    }
    return command.run(new Invocation(name + " " + first, command, line, out, err));
  }

  private static Options optionsOf(Command command) {
    return command
        .options()
        .addOption(Flags.valued("D", null, "key=value", "Set a Hadoop property"))
        .addOption(Flags.flag("json", "Print the result as JSON"))
        .addOption(Flags.flag("verbose", "Show Hadoop's log, and a failure's stack trace"))
        .addOption("h", "help", false, "Show this help");
  }

  private static CommandLine parse(Command command, List<String> words) {
    Options options = optionsOf(command);
    try {
      DefaultParser parser =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get();
      return parser.parse(
          options, words.stream().flatMap(Program::detachProperty).toArray(String[]::new));
    } catch (UnrecognizedOptionException e) {
      List<String> known = options.getOptions().stream().map(Program::spelling).collect(toList());
      String given = e.getOption().split("=", 2)[0];
      throw new PipelineException(
          command.name()
              + " has no option "
              + Hints.quote(given)
              + ". "
              + Hints.choices(given, known));
    } catch (MissingArgumentException e) {
      throw new PipelineException(
          spelling(e.getOption()) + " needs a value: " + e.getOption().getArgName());
    } catch (ParseException e) {
      throw new PipelineException(String.valueOf(e.getMessage()));
    }
  }

  /** Hadoop's users also write {@code -Dkey=value} as one word. */
  private static Stream<String> detachProperty(String word) {
    return word.matches("(?s)-D[^=]+=.*") ? Stream.of("-D", word.substring(2)) : Stream.of(word);
  }

  private static String spelling(Option option) {
    return option.hasLongOpt() ? "--" + option.getLongOpt() : "-" + option.getOpt();
  }

  private String overview() {
    TextTable table = new TextTable();
    commands.values().forEach(command -> table.add("", command.name(), command.summary()));
    return "Filters, deduplicates and joins tables on Hadoop.\n\nusage: "
        + name
        + " COMMAND [options] ...\n\n"
        + table
        + "\n"
        + name
        + " COMMAND --help shows a command's options and an example; --version shows the version.\n";
  }

  private String help(Command command) {
    TextTable table = new TextTable();
    for (Option option : optionsOf(command).getOptions()) {
      String letter =
          option.hasLongOpt() && option.getOpt() != null ? "-" + option.getOpt() + ", " : "";
      table.add(
          "",
          letter + spelling(option) + (option.hasArg() ? " " + option.getArgName() : ""),
          option.getDescription());
    }
    String call = name + " " + command.name();
    return command.summary()
        + "\n\nusage: "
        + call
        + " [options] "
        + command.operands()
        + "\n\n"
        + table
        + "\nexample: "
        + call
        + " "
        + command.example()
        + "\n";
  }
}
