package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.error.HowdahException;
import io.howdah.operator.bind.BoundSide;
import io.howdah.operator.bind.BoundWork;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.publish.PendingCommits;
import io.howdah.row.Schema;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.step.PathTemplate;
import io.howdah.table.InputPath;
import io.howdah.table.InputTable;
import io.howdah.table.ParquetLibrary;
import io.howdah.table.TableOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A plan bound against the real files: every input listed, every header read, every name resolved.
 */
public final class Survey {
  /** How far to look for files that show the columns of an input that is taken as empty. */
  private static final int MOST_PERIODS_AWAY = 31;

  private final List<InputTable> inputs = new ArrayList<>();
  private final Map<String, Schema> schemas = new HashMap<>();

  private Survey(Plan plan, RunPlaces places) throws IOException {
    Timetable timetable = plan.boundary().timetable();
    Period period = places.settings().period();
    for (Input input : plan.inputsRead()) {
      InputTable table =
          places.settings().empty() && timetable != null && period != null
              ? takingMissingAsEmpty(places, input, timetable, period)
              : list(places, input, places.paths().inputPaths(input, period));
      inputs.add(table);
      Schema schema = table.schema();
      if (schema != null) {
        schemas.put(input.name(), schema);
      }
    }
    for (Stage stage : plan.stages()) {
      bind(stage, plan.boundary(), places.settings().variables());
    }
  }

  static Survey of(Plan plan, RunPlaces places) throws IOException {
    return new Survey(plan, places);
  }

  /** If nothing of the input has come, its columns are those of the nearest period that has. */
  private static InputTable takingMissingAsEmpty(
      RunPlaces places, Input input, Timetable timetable, Period period) throws IOException {
    InputTable table = listPresent(places, input, period);
    for (int offset = -1;
        table.files().isEmpty() && offset <= MOST_PERIODS_AWAY;
        offset = offset < 0 ? -offset : -offset - 1) {
      try {
        InputTable near = listPresent(places, input, timetable.plus(period, offset));
        if (!near.files().isEmpty()) {
          return near.withoutFiles();
        }
      } catch (HowdahException unusable) {
        // A period further away may do.
      }
    }
    return table;
  }

  /** A path with no date is not the period's, so it must still exist. */
  private static InputTable listPresent(RunPlaces places, Input input, Period period)
      throws IOException {
    List<InputPath> paths = new ArrayList<>();
    for (PathTemplate template : input.paths()) {
      for (InputPath path : places.paths().inputPaths(input, template, period)) {
        paths.add(template.dated() ? path.optional() : path);
      }
    }
    return list(places, input, paths);
  }

  private static InputTable list(RunPlaces places, Input input, List<InputPath> paths)
      throws IOException {
    return InputTable.list(
        places.configuration(), input, paths, new PendingCommits(places.configuration()));
  }

  public List<InputTable> inputs() {
    return inputs;
  }

  /** Whether any input file is Parquet, whatever its name and its input's options say. */
  public boolean foundParquet() {
    return inputs.stream()
        .flatMap(input -> input.files().stream())
        .anyMatch(ParquetLibrary::isNeededFor);
  }

  /** The columns that a stage gives. */
  public Schema schema(Stage stage) {
    return requireNonNull(schemas.get(stage.name()));
  }

  private void requireReadable(BoundSide side) {
    for (InputTable input : inputs) {
      for (int position = 0; position < side.tables().size(); position++) {
        if (input.schema() != null && side.tables().get(position).equals(input.name())) {
          input.requireReadable(side.needs(position));
        }
      }
    }
  }

  private void bind(Stage stage, Boundary boundary, Map<String, String> parameters) {
    BoundWork work = new BoundWork(stage.work(), schemas, parameters);
    work.sides().forEach(this::requireReadable);
    Schema schema = work.schema();
    schemas.put(stage.name(), schema);
    String output = stage.output();
    if (output != null) {
      TableOutput unused = new TableOutput(boundary.output(output), schema);
    }
  }
}
