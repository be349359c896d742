package io.howdah.command;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.joining;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.jspecify.annotations.Nullable;

/** One call of a command: its arguments, and where it prints. */
public final class Invocation {
  private final String call;
  private final Command command;
  private final CommandLine line;
  private final Terminal out;
  private final Terminal err;

  Invocation(String call, Command command, CommandLine line, Terminal out, Terminal err) {
    this.call = call;
    this.command = command;
    this.line = line;
    this.out = out;
    this.err = err;
  }

  /** For results. */
  public Terminal out() {
    return out;
  }

  /** For progress and notes. */
  public Terminal err() {
    return err;
  }

  public boolean json() {
    return has("json");
  }

  public boolean has(String option) {
    return line.hasOption(option);
  }

  public @Nullable String value(String option) {
    List<String> values = values(option);
    if (values.size() > 1) {
      throw wrong("--" + option + " is given more than once.");
    }
    return values.isEmpty() ? null : values.get(0);
  }

  public String required(String option) {
    String value = value(option);
    if (value == null) {
      throw wrong("--" + option + " is required.");
    }
    return value;
  }

  public List<String> values(String option) {
    return has(option) ? Arrays.asList(line.getOptionValues(option)) : emptyList();
  }

  /** The {@code name=value} pairs of an option such as {@code -p} or {@code -D}. */
  public Map<String, String> pairs(String option) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : values(option)) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw wrong("-" + option + " takes name=value, not " + Hints.quote(pair) + ".");
      }
      pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return pairs;
  }

  /** The arguments that are not options, of which there must be from fewest to most. */
  public List<String> operands(int fewest, int most) {
    List<String> operands = line.getArgList();
    if (operands.size() < fewest || operands.size() > most) {
      String given =
          operands.isEmpty()
              ? "nothing"
              : operands.stream().map(Hints::quote).collect(joining(" "));
      throw wrong(
          command.name() + " takes " + command.operands() + ", but was given " + given + ".");
    }
    return operands;
  }

  /** The error for a mistake in the arguments. */
  public PipelineException wrong(String problem) {
    return new PipelineException(problem + "\n  example: " + call + " " + command.example());
  }
}
