package io.howdah.schedule;

import io.howdah.error.Hints;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.step.PathTemplate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the paths that a scheduled pipeline publishes mean for its periods. */
public final class DatedOutputs {
  /** More than a year of the shortest periods. */
  private static final int PERIODS_COMPARED = 110_000;

  private DatedOutputs() {}

  /** Refuses a schedule in which two periods would publish to the same dated path. */
  public static void checkDistinct(Boundary boundary) {
    Timetable timetable = boundary.timetable();
    if (timetable != null) {
      published(boundary).stream()
          .filter(PathTemplate::dated)
          .forEach(path -> checkDistinct(path, timetable));
    }
  }

  /** Whether the order of periods matters: one reads what another publishes, or replaces it. */
  public static boolean periodsDependOnEachOther(Boundary boundary) {
    return periodsReplaceEachOther(boundary)
        || boundary.inputs().values().stream().anyMatch(input -> reads(input, boundary));
  }

  /** Whether every period publishes to some one path. */
  public static boolean periodsReplaceEachOther(Boundary boundary) {
    return !published(boundary).stream().allMatch(PathTemplate::dated);
  }

  /** Whether a path of the input leads into one of the writer's outputs. */
  public static boolean reads(Input input, Boundary writer) {
    return input.paths().stream().anyMatch(path -> outputHolding(path, writer).isPresent());
  }

  /** The writer's output that is this path, or lies above it. */
  public static Optional<PathTemplate> outputHolding(PathTemplate path, Boundary writer) {
    return published(writer).stream()
        .filter(output -> shape(path).startsWith(shape(output)))
        .findFirst();
  }

  /** The paths of the outputs, and of rejects that have their own. */
  public static List<PathTemplate> published(Boundary boundary) {
    return Stream.concat(
            boundary.outputs().values().stream().map(Output::path),
            boundary.inputs().values().stream().map(Input::rejectsPath).filter(Objects::nonNull))
        .toList();
  }

  /** A form in which two spellings of one path are equal. It ends with a slash. */
  public static String shape(PathTemplate path) {
    return (path.toString().replace("${date}", "${year}-${month}-${day}") + "/")
        .replaceAll("/+", "/")
        .replaceAll("(?<![^/])\\./", "");
  }

  private static void checkDistinct(PathTemplate path, Timetable timetable) {
    List<String> missing = missingVariables(path, timetable);
    Map<String, Period> byPath = new HashMap<>();
    Period period = timetable.first();
    while (!missing.isEmpty() && !timetable.isPastEnd(period) && byPath.size() < PERIODS_COMPARED) {
      Map<String, String> values = period.variables();
      String filled =
          path.fill(literal -> literal, name -> values.getOrDefault(name, "${" + name + "}"));
      Period earlier = byPath.put(filled, period);
      if (earlier != null) {
        throw path.source()
            .wrong(
                "The periods "
                    + earlier
                    + " and "
                    + period
                    + " would both publish to "
                    + Hints.quote(filled)
                    + ".\n  fix: add "
                    + String.join(" and ", missing)
                    + " to the path");
      }
      period = timetable.plus(period, 1);
    }
  }

  /** Those that the path lacks, of the variables that tell any two periods apart. */
  private static List<String> missingVariables(PathTemplate path, Timetable timetable) {
    List<String> needed = new ArrayList<>(List.of("${year}", "${month}"));
    if (timetable.frequency().unit() != ChronoUnit.MONTHS) {
      needed.add("${day}");
    }
    if (timetable.frequency().unit() == ChronoUnit.MINUTES) {
      needed.addAll(
          timetable.frequency().count() % 60 == 0
              ? List.of("${hour}")
              : List.of("${hour}", "${minute}"));
    }
    needed.removeIf(shape(path)::contains);
    return needed;
  }
}
