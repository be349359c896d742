package io.howdah.job.stage;

import static java.util.stream.Collectors.toList;

import io.howdah.execution.Dataflow;
import io.howdah.format.DataFile;
import io.howdah.format.Reject;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.format.block.BlockFile;
import io.howdah.logical.Feed;
import io.howdah.logical.ScanNode;
import io.howdah.logical.StagePlan;
import io.howdah.operator.Strategy;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.RunSettings;
import io.howdah.table.InputReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One job's stage of the run's plan, with the tables that it reads. */
public final class BoundStage {
  public final Configuration configuration;
  public final Boundary boundary;
  public final RunSettings settings;
  public final Staging staging;
  public final StagePlan plan;
  public final Dataflow dataflow;
  private final Map<String, List<DataFile>> tables = new HashMap<>();

  public BoundStage(Configuration configuration, Path stagingFolder, PlannedJob job)
      throws IOException {
    Map<String, String> properties = HowdahProperties.of(configuration);
    this.configuration = configuration;
    boundary = BoundaryProperties.read(properties);
    settings = new RunSettings(properties, boundary);
    staging = new Staging(configuration, stagingFolder, boundary);
    plan = job.in(staging.plan());
    dataflow = new Dataflow(plan);
  }

  public static BoundStage of(Configuration configuration, Launch launch) throws IOException {
    return new BoundStage(configuration, launch.jobFolder().getParent(), launch.job());
  }

  /** Every file of a feed, whole. */
  public List<Part> files(Feed feed) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (ScanNode scan : dataflow.scans(feed)) {
      parts.addAll(files(scan));
    }
    return parts;
  }

  public List<Part> files(ScanNode scan) throws IOException {
    List<DataFile> files = tables.get(scan.table());
    if (files == null) {
      files = staging.files(scan.table());
      tables.put(scan.table(), files);
    }
    int position = dataflow.position(scan);
    return files.stream().map(file -> new Part(position, Slice.whole(file))).collect(toList());
  }

  /** The files that the tasks read, either each of them whole, or shared out among them. */
  private List<Part> files(Strategy strategy, boolean whole) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (Feed feed : dataflow.feeds(strategy.mode())) {
      if (strategy.mode() != Strategy.Mode.SKIPPED && strategy.readsWhole(feed) == whole) {
        parts.addAll(files(feed));
      }
    }
    return parts;
  }

  public List<Part> splitFiles(Strategy strategy) throws IOException {
    return files(strategy, false);
  }

  public List<DataFile> filesRead(Strategy strategy) throws IOException {
    return Stream.concat(files(strategy, true).stream(), splitFiles(strategy).stream())
        .map(part -> part.slice.file())
        .collect(toList());
  }

  /** Null if the scan reads an earlier stage's rows. */
  public @Nullable Input inputOf(ScanNode scan) {
    return boundary.inputs().get(scan.table());
  }

  /** Opens a slice of a scan's table. One that is not exact may give false rows. */
  public SliceReader open(
      ScanNode scan, Slice slice, Reject.Sink rejects, boolean exact, Runnable alive)
      throws IOException {
    Input input = inputOf(scan);
    if (input == null) {
      return BlockFile.open(configuration, slice, scan.storedColumns(), dataflow.capacity());
    }
    InputReader reader =
        new InputReader(configuration, input, scan.output(), dataflow.capacity(), rejects, alive)
            .within(Memory.ofThisTask(configuration).input());
    return (exact ? reader : reader.sampling()).open(slice);
  }
}
