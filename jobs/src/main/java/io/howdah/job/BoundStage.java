package io.howdah.job;

import static java.util.Objects.requireNonNull;

import io.howdah.operator.Counts;
import io.howdah.operator.Feed;
import io.howdah.operator.Strategy;
import io.howdah.operator.bind.BoundWork;
import io.howdah.plan.BoundaryProperties;
import io.howdah.plan.RunSettings;
import io.howdah.plan.Stage;
import io.howdah.plan.StageProperties;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.table.BlockFile;
import io.howdah.table.DataFile;
import io.howdah.table.InputReader;
import io.howdah.table.ParquetLibrary;
import io.howdah.table.Reject;
import io.howdah.table.RowCursor;
import io.howdah.table.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A stage as a job's properties describe it, bound to the tables that it reads. */
final class BoundStage {
  final Configuration configuration;
  final Boundary boundary;
  final RunSettings settings;
  final Stage stage;
  final Staging staging;
  final Map<String, Schema> schemas = new HashMap<>();
  final BoundWork work;
  private final Map<String, StoredTable> tables = new HashMap<>();

  /** With no schemas given, it reads them from staging. */
  private BoundStage(
      Configuration configuration, Path stagingFolder, @Nullable Map<String, Schema> known)
      throws IOException {
    Map<String, String> properties = HowdahProperties.of(configuration);
    this.configuration = configuration;
    boundary = BoundaryProperties.read(properties);
    settings = new RunSettings(properties, boundary);
    stage = StageProperties.read(properties);
    staging = new Staging(configuration, stagingFolder, boundary);
    for (String name : stage.work().tables()) {
      Schema schema = known == null ? table(name).schema : known.get(name);
      if (schema != null) {
        schemas.put(name, schema);
      }
    }
    work = new BoundWork(stage.work(), schemas, settings.variables());
  }

  static BoundStage toLaunch(Configuration configuration, Path stagingFolder) throws IOException {
    return new BoundStage(configuration, stagingFolder, null);
  }

  /** Takes the schemas from the launch, so that a task need not read lists of all the files. */
  static BoundStage launchedIn(Configuration configuration) throws IOException {
    Launch launch = Launch.of(configuration);
    return new BoundStage(configuration, launch.jobFolder().getParent(), launch.tables());
  }

  /** Every file of a feed, whole. */
  List<Part> files(Feed feed) throws IOException {
    List<Part> parts = new ArrayList<>();
    List<String> names = work.side(feed).tables();
    for (int position = 0; position < names.size(); position++) {
      for (DataFile file : table(names.get(position)).files) {
        parts.add(new Part(feed, position, Slice.whole(file)));
      }
    }
    return parts;
  }

  /** The files that are shared out among the map tasks, unlike those that every task reads. */
  List<Part> splitFiles(Strategy strategy) throws IOException {
    List<Part> parts = new ArrayList<>();
    Strategy.Mode mode = strategy.mode();
    boolean splits = mode != Strategy.Mode.IN_MEMORY && mode != Strategy.Mode.SKIPPED;
    for (Feed feed : work.feeds()) {
      if (splits && (mode != Strategy.Mode.MAP_SIDE || feed != strategy.heldSide())) {
        parts.addAll(files(feed));
      }
    }
    return parts;
  }

  /** Known at launch only, when the tables' files have been listed. */
  boolean readsParquet() {
    return tables.values().stream()
        .flatMap(table -> table.files.stream())
        .anyMatch(ParquetLibrary::isNeededFor);
  }

  /** Enough paths to ask each name node that the tasks read from for a delegation token. */
  Path[] firstFileOnEachFileSystem() throws IOException {
    Map<String, Path> byAuthority = new HashMap<>();
    for (String name : stage.work().tables()) {
      table(name)
          .files
          .forEach(
              file ->
                  byAuthority.putIfAbsent(
                      String.valueOf(file.path().toUri().getAuthority()), file.path()));
    }
    return byAuthority.values().toArray(new Path[0]);
  }

  String tableOf(Part part) {
    return work.side(part.feed).tables().get(part.position);
  }

  /** Null if the part belongs to an earlier stage's rows. */
  @Nullable Input inputOf(Part part) {
    return boundary.inputs().get(tableOf(part));
  }

  /**
   * Opens a part for the columns that the stage uses. One that is not exact may give false rows.
   */
  RowCursor open(Part part, Reject.Sink rejects, boolean exact, Runnable alive) throws IOException {
    Schema schema = requireNonNull(schemas.get(tableOf(part)));
    Input input = inputOf(part);
    if (input == null) {
      return BlockFile.open(configuration, part.slice, schema.width());
    }
    InputReader reader =
        new InputReader(
            configuration, input, schema, work.side(part.feed).needs(part.position), rejects);
    return exact ? reader.open(part.slice, alive) : reader.sample(part.slice);
  }

  /** Where to send a part's rows so that they reach a sink through their side's steps. */
  RowSink throughSide(Part part, RowSink next, Counts counts) {
    return work.side(part.feed).into(part.position, next, counts.at(part.feed));
  }

  private StoredTable table(String name) throws IOException {
    StoredTable table = tables.get(name);
    if (table == null) {
      table = staging.table(name);
      tables.put(name, table);
    }
    return table;
  }
}
