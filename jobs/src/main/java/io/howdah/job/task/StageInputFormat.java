package io.howdah.job.task;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.format.DataFile;
import io.howdah.format.Slice;
import io.howdah.job.stage.BoundJob;
import io.howdah.job.stage.Launch;
import io.howdah.job.stage.Packing;
import io.howdah.job.stage.Part;
import io.howdah.job.stage.RunTables;
import io.howdah.job.stage.Staging;
import io.howdah.operator.Strategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** Splits the files that the run began with. A map task reads the slices of its split itself. */
public final class StageInputFormat extends InputFormat<NullWritable, NullWritable> {
  private static final int MOST_PARTS_LOCATED = 4;
  private static final int MOST_HOSTS = 3;

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration configuration = job.getConfiguration();
    Staging staging = Staging.ofJob(configuration);
    Launch launch = staging.launch(Launch.jobFolder(configuration).getName());
    BoundJob bound = new BoundJob(new RunTables(configuration, staging), launch.plan());
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), oneOnEachFileSystem(bound.filesRead()), job.getConfiguration());
    List<InputSplit> splits = new ArrayList<>();
    for (List<Part> parts : groups(bound, launch)) {
      splits.add(new StageSplit(parts, splits.size(), hosts(parts, job.getConfiguration())));
    }
    return splits;
  }

  /** Enough paths to ask each name node that the tasks read from for a delegation token. */
  private static Path[] oneOnEachFileSystem(List<DataFile> files) {
    Map<String, Path> byAuthority = new HashMap<>();
    files.stream()
        .map(DataFile::path)
        .forEach(
            path -> byAuthority.putIfAbsent(String.valueOf(path.toUri().getAuthority()), path));
    return byAuthority.values().toArray(new Path[0]);
  }

  private static List<List<Part>> groups(BoundJob bound, Launch launch) throws IOException {
    Strategy strategy = launch.plan().strategy;
    if (strategy.mode() == Strategy.Mode.SKIPPED) {
      return emptyList();
    }
    if (strategy.mode() == Strategy.Mode.IN_MEMORY) {
      return Collections.nCopies(strategy.shares(), emptyList());
    }
    List<List<Part>> groups = Packing.pack(bound.splitFiles(), launch.splitBytes());
    // Even a table with no rows gets a task, to write its header.
    return groups.isEmpty() ? singletonList(emptyList()) : groups;
  }

  /** The hosts that hold most of the split. Its first parts have to stand for a long list. */
  private static String[] hosts(List<Part> parts, Configuration configuration) throws IOException {
    Map<String, Long> bytes = new TreeMap<>();
    for (Part part : parts.subList(0, Math.min(parts.size(), MOST_PARTS_LOCATED))) {
      Slice slice = part.slice;
      Path file = slice.file().path();
      for (BlockLocation block :
          file.getFileSystem(configuration)
              .getFileBlockLocations(file, slice.start(), slice.length())) {
        long shared =
            Math.min(slice.end(), block.getOffset() + block.getLength())
                - Math.max(slice.start(), block.getOffset());
        Arrays.stream(block.getHosts()).forEach(host -> bytes.merge(host, shared, Long::sum));
      }
    }
    return bytes.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MOST_HOSTS)
        .map(Map.Entry::getKey)
        .toArray(String[]::new);
  }

  @Override
  public RecordReader<NullWritable, NullWritable> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new Gauge((StageSplit) split);
  }

  /** Has no records, and only shows Hadoop how far the task is. */
  private static final class Gauge extends RecordReader<NullWritable, NullWritable> {
    private final StageSplit split;

    Gauge(StageSplit split) {
      this.split = split;
    }

    @Override
    public void initialize(InputSplit same, TaskAttemptContext task) {}

    @Override
    public boolean nextKeyValue() {
      return false;
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public NullWritable getCurrentValue() {
      return NullWritable.get();
    }

    @Override
    public float getProgress() {
      return split.progress();
    }

    @Override
    public void close() {}
  }
}
