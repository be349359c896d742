package io.howdah.run;

import static java.util.Objects.requireNonNull;

import io.howdah.format.Library;
import io.howdah.fs.InputPath;
import io.howdah.job.stage.JobJars;
import io.howdah.job.stage.RunTables;
import io.howdah.job.stage.Staging;
import io.howdah.logical.LogicalPlan;
import io.howdah.logical.StagePlan;
import io.howdah.logical.rule.Rule;
import io.howdah.logical.rule.Trial;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.pipeline.TableShape;
import io.howdah.plan.Catalog;
import io.howdah.plan.Plan;
import io.howdah.plan.PlanBinder;
import io.howdah.plan.Stage;
import io.howdah.table.InputTable;
import io.howdah.table.NeededLibraries;
import io.howdah.table.TableOutput;
import io.howdah.type.Schema;
import io.howdah.user.UserJars;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A plan bound against the real files: every input listed, every header read, every name resolved.
 */
public final class Survey implements Catalog {
  private final Plan plan;
  private final RunPlaces places;
  private final Boundary boundary;
  private final Map<String, InputTable> inputs = new LinkedHashMap<>();
  private final Map<String, TableShape> shapes = new HashMap<>();
  private final LogicalPlan bound;

  /** Where the tables and partitions that are read lie. */
  final List<InputPath> tableLocations;

  /** Whether some rule could do more after a {@link Trial}. */
  private boolean wantsTrial;

  private Survey(Plan plan, RunPlaces places) throws IOException {
    this.plan = plan;
    this.places = places;
    UserJars jars = JobJars.of(places.configuration());
    UserCode.verify(plan, jars);
    boundary = plan.boundary();
    try (Closeable classes = jars.load()) {
      Pruning pruning = new Pruning(plan, places.settings(), this::bind);
      Sources sources = new Sources(places, boundary);
      for (Input input : plan.inputsRead()) {
        pruning.add(input, sources.of(input, pruning.guess(input)));
      }
      LogicalPlan first = pruning.bind();
      findShapes(first);
      // Which rows share a partition depends on the types that the tables give.
      bound = shapes.isEmpty() ? first : bind(Collections.emptyMap());
      tableLocations = pruning.foundLocations();
    }
    bound.stages().forEach(this::requireWritable);
  }

  static Survey of(Plan plan, RunPlaces places) throws IOException {
    return new Survey(plan, places);
  }

  private LogicalPlan bind(Map<String, InputTable> tables) {
    inputs.putAll(tables);
    return bindWith(
        (scan, expressions) -> {
          wantsTrial = true;
          return false;
        });
  }

  private LogicalPlan bindWith(Trial trial) {
    LogicalPlan rewritten = PlanBinder.bind(plan, this, places.settings().variables());
    for (Rule rule :
        places.settings().optimize() ? Rule.all(trial) : Collections.<Rule>emptyList()) {
      rewritten = rule.apply(rewritten);
    }
    return rewritten;
  }

  private void findShapes(LogicalPlan first) throws IOException {
    for (StagePlan stage : first.stages()) {
      String output = stage.output();
      if (output != null && boundary.output(output).table() != null) {
        shapes.put(output, places.tableTarget(output, new Schema(stage.published())).shape());
      }
    }
  }

  @Override
  public Output written(Output declared) {
    TableShape shape = shapes.get(declared.name());
    return shape == null ? declared : declared.shapedAs(shape);
  }

  public Collection<InputTable> inputs() {
    return inputs.values();
  }

  /** Fixes the plan and the files for the run's jobs. */
  void saveIn(Staging staging, Function<RunTables, Trial> trials) throws IOException {
    for (InputTable input : inputs()) {
      staging.saveInput(input);
    }
    for (Map.Entry<String, TableShape> shape : shapes.entrySet()) {
      staging.saveShape(shape.getKey(), shape.getValue());
    }
    staging.savePlan(
        wantsTrial
            ? afterTrials(trials.apply(new RunTables(places.configuration(), staging)))
            : bound);
  }

  private LogicalPlan afterTrials(Trial trial) throws IOException {
    try (Closeable classes = JobJars.of(places.configuration()).load()) {
      return bindWith(trial);
    }
  }

  @Override
  public @Nullable Schema columns(String input) {
    return requireNonNull(inputs.get(input)).schema();
  }

  @Override
  public void requireUsable(String input, String column) {
    InputTable table = requireNonNull(inputs.get(input));
    table.requireReadable(column);
    if (!boundary.input(input).allowMissingColumns()) {
      table.requireInEveryFile(column);
    }
  }

  /**
   * The libraries that the input files need, whatever their names and their inputs' options say.
   */
  public Set<Library> libraries() {
    NeededLibraries needed = new NeededLibraries();
    inputs().forEach(input -> needed.add(input.files()));
    return needed.all();
  }

  /** The columns that a stage gives. */
  public Schema schema(Stage stage) {
    return new Schema(bound.stage(stage.name()).published());
  }

  private void requireWritable(StagePlan stage) {
    String output = stage.output();
    if (output != null) {
      TableOutput unused =
          new TableOutput(written(boundary.output(output)), new Schema(stage.published()));
    }
  }
}
