package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.error.HowdahException;
import io.howdah.operator.bind.BoundSide;
import io.howdah.operator.bind.BoundWork;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.row.Schema;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.table.InputTable;
import io.howdah.table.ParquetLibrary;
import io.howdah.table.TableOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A plan bound against the real files: every input listed, every header read, every name resolved.
 */
public final class Survey {
  /** How far to look for files that show the columns of a period that is published empty. */
  private static final int MOST_PERIODS_AWAY = 31;

  private final List<InputTable> inputs = new ArrayList<>();
  private final Map<String, Schema> schemas = new HashMap<>();

  private Survey(Plan plan, RunPlaces places, @Nullable Period period) throws IOException {
    for (Input input : plan.inputsRead()) {
      InputTable table =
          InputTable.list(places.configuration(), input, places.paths().inputPaths(input, period));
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
    Period period = places.settings().period();
    try {
      return new Survey(plan, places, period);
    } catch (HowdahException e) {
      Timetable timetable = plan.boundary().timetable();
      if (!places.settings().empty() || timetable == null || period == null) {
        throw e;
      }
      return ofNearestPeriod(plan, places, timetable, period).orElseThrow(() -> e);
    }
  }

  private static Optional<Survey> ofNearestPeriod(
      Plan plan, RunPlaces places, Timetable timetable, Period period) throws IOException {
    for (int offset = -1;
        offset <= MOST_PERIODS_AWAY;
        offset = offset < 0 ? -offset : -offset - 1) {
      try {
        return Optional.of(new Survey(plan, places, timetable.plus(period, offset)));
      } catch (HowdahException unusable) {
        // A period further away may do.
      }
    }
    return Optional.empty();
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
