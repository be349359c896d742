package io.howdah.schedule;

import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.step.PathTemplate;
import io.howdah.step.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that must exist before a period runs.
 *
 * @param path a folder or file, with no glob
 * @param doneFlag the file in it that marks it complete, or null if it only has to exist
 * @param first the earliest period, counted from the run's own
 * @param last the latest, inclusive
 */
public record Wait(
    String input, PathTemplate path, @Nullable String doneFlag, int first, int last) {
  private static final Pattern GLOB = Pattern.compile("[*?\\[{\\\\]");
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)\\.(csv|tsv|psv|txt|dat|log|gz|bz2|deflate|zst|lz4|snappy|parquet)$");

  /**
   * What an input waits for: each dated path, and each path that a fellow pipeline publishes.
   *
   * @param pipelines all that are scheduled together, the reader among them
   */
  public static List<Wait> of(Input input, Boundary reader, List<Boundary> pipelines) {
    Window window = input.window();
    List<Wait> waits = new ArrayList<>();
    for (PathTemplate path : input.paths()) {
      Optional<PathTemplate> output =
          pipelines.stream()
              .filter(writer -> path.dated() || !writer.name().equals(reader.name()))
              .flatMap(writer -> DatedOutputs.outputHolding(path, writer).stream())
              .findFirst();
      PathTemplate awaited =
          output.isPresent() || !path.dated() ? output.orElse(null) : awaitedPart(path, input);
      if (awaited != null) {
        boolean windowed = window != null && path.dated();
        waits.add(
            new Wait(
                input.name(),
                awaited,
                input.doneFlag(),
                window != null && windowed ? window.first() : 0,
                window != null && windowed ? window.last() : 0));
      }
    }
    return waits;
  }

  /** The path down to its first glob, less the name of a file. Null if nothing can be awaited. */
  private static @Nullable PathTemplate awaitedPart(PathTemplate path, Input input) {
    List<String> names = List.of(path.toString().replaceFirst("/+$", "").split("/", -1));
    int end =
        (int)
            names.stream()
                .takeWhile(name -> !GLOB.matcher(name.replaceAll("\\$\\{\\w*}", "")).find())
                .count();
    boolean namesFile = end == names.size() && FILE_NAME.matcher(path.toString()).find();
    boolean flagged = input.doneFlag() != null;
    if (namesFile
        && flagged
        && !(isDated(names.subList(end - 1, end)) && input.options().has("done-flag"))) {
      end--;
    }
    if (flagged && isDated(names.subList(end, names.size()))) {
      throw path.source().wrong(namesFile ? fileOrFolder(path) : behindGlob(path));
    }
    List<String> awaited = names.subList(0, end);
    return isDated(awaited)
        ? new PathTemplate(new Scalar(String.join("/", awaited), path.source().place()))
        : null;
  }

  private static boolean isDated(List<String> names) {
    String path = String.join("/", names);
    return PathTemplate.PERIOD_VARIABLES.stream()
        .anyMatch(variable -> path.contains("${" + variable + "}"));
  }

  private static String fileOrFolder(PathTemplate path) {
    return Hints.quote(path.toString())
        + " looks like a file, in which no _SUCCESS can appear."
        + "\n  fix: add done-flag: none to wait for the file itself"
        + "\n  fix: add done-flag: _SUCCESS if it is a folder";
  }

  private static String behindGlob(PathTemplate path) {
    return "Oozie cannot wait for "
        + Hints.quote(path.toString())
        + ", whose period comes in or after a glob."
        + "\n  fix: list each path under path: [...]"
        + "\n  fix: add done-flag: none to run without waiting for what the glob matches";
  }
}
