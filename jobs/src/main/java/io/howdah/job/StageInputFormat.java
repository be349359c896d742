package io.howdah.job;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.operator.Strategy;
import io.howdah.table.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

/** Splits the files that the run began with. A map task's records are the slices of its split. */
public final class StageInputFormat extends InputFormat<NullWritable, Part> {
  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    BoundStage stage = BoundStage.launchedIn(job.getConfiguration());
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), stage.firstFileOnEachFileSystem(), job.getConfiguration());
    List<InputSplit> splits = new ArrayList<>();
    for (List<Part> parts : groups(stage, Launch.of(job.getConfiguration()))) {
      splits.add(new StageSplit(parts, splits.size(), hosts(parts, job.getConfiguration())));
    }
    return splits;
  }

  private static List<List<Part>> groups(BoundStage stage, Launch launch) throws IOException {
    Strategy strategy = launch.strategy();
    if (strategy.mode() == Strategy.Mode.SKIPPED) {
      return emptyList();
    }
    if (strategy.mode() == Strategy.Mode.IN_MEMORY) {
      return Collections.nCopies(strategy.shares(), emptyList());
    }
    List<List<Part>> groups = Packing.pack(stage.splitFiles(strategy), launch.splitBytes());
    // Even a table with no rows gets a task, to write its header.
    return groups.isEmpty() ? singletonList(emptyList()) : groups;
  }

  private static String[] hosts(List<Part> parts, Configuration configuration) throws IOException {
    if (parts.isEmpty()) {
      return new String[0];
    }
    Slice first = parts.get(0).slice;
    Path file = first.file().path();
    BlockLocation[] blocks =
        file.getFileSystem(configuration).getFileBlockLocations(file, first.start(), 1);
    return blocks.length == 0 ? new String[0] : blocks[0].getHosts();
  }

  @Override
  public RecordReader<NullWritable, Part> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new Parts(((StageSplit) split).parts());
  }

  private static final class Parts extends RecordReader<NullWritable, Part> {
    private final List<Part> parts;
    private int current = -1;

    Parts(List<Part> parts) {
      this.parts = parts;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {}

    @Override
    public boolean nextKeyValue() {
      return ++current < parts.size();
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public Part getCurrentValue() {
      return parts.get(current);
    }

    @Override
    public float getProgress() {
      return Math.max(current, 0) / (float) Math.max(parts.size(), 1);
    }

    @Override
    public void close() {}
  }
}
