package io.howdah.job;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY;

import io.howdah.format.Library;
import io.howdah.job.stage.BoundStage;
import io.howdah.job.stage.Engine;
import io.howdah.job.stage.Launch;
import io.howdah.job.stage.Packing;
import io.howdah.job.stage.PlannedJob;
import io.howdah.job.stage.Staging;
import io.howdah.job.strategy.Sizing;
import io.howdah.job.strategy.Strategies;
import io.howdah.job.task.BlockShuffle;
import io.howdah.job.task.StageInputFormat;
import io.howdah.job.task.StageMapper;
import io.howdah.job.task.StageOutputFormat;
import io.howdah.job.task.StageReducer;
import io.howdah.logical.StagePlan;
import io.howdah.operator.Strategy;
import io.howdah.table.NeededLibraries;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/**
 * Turns a stage into a MapReduce job, at the moment of its launch. Oozie, {@code hadoop jar} and
 * local runs all come through here, which is why they give the same rows.
 */
public final class Configurer {
  /**
   * Blocks are few, so the sort buffer's index needs next to no room, and one spill can fill it.
   */
  private static final float SORT_BUFFER_FILL = 0.99f;

  /** Room for the error of the sample that a sort buffer's size rests on. */
  private static final double SORT_BUFFER_MARGIN = 1.25;

  /** The share of a reducer's heap that holds fetched blocks, which stay there while it reduces. */
  private static final float FETCHED_SHARE = 0.35f;

  /** Hadoop's default of 4 KiB makes a system call for every few dozen rows. */
  private static final int IO_BUFFER_BYTES = 128 << 10;

  private final Job job;
  private final Configuration configuration;
  private final PlannedJob planned;
  private final BoundStage stage;
  private final Sizing sizing;
  private final Strategies strategies;
  private @Nullable Strategy chosen;

  /** The job's configuration holds the properties of the run and of its pipeline's boundary. */
  public Configurer(Job job, PlannedJob planned, Staging staging) throws IOException {
    this.job = job;
    configuration = job.getConfiguration();
    this.planned = planned;
    stage = new BoundStage(configuration, staging.folder(), planned);
    sizing = new Sizing(configuration, writesOneFile());
    strategies = new Strategies(stage, sizing);
  }

  public Job job() {
    return job;
  }

  public StagePlan plan() {
    return stage.plan;
  }

  /** How the job would run, which changes nothing. */
  public Strategy choose() throws IOException {
    if (chosen == null) {
      chosen = strategies.choose();
    }
    return chosen;
  }

  /** Makes the job ready to submit, and clears what an earlier attempt at it left. */
  public Strategy configure() throws IOException {
    Strategy strategy = choose();
    long splitBytes = splitBytes(strategy);
    setClasses();
    if (strategy.mode() == Strategy.Mode.SHUFFLE) {
      setShuffle(strategy, splitBytes);
    }
    String name = stage.plan.name();
    job.setJobName(stage.boundary.name() + ": " + name + " (" + stage.plan.jobName() + ")");
    Path folder = stage.staging.jobFolder(name);
    stage.staging.fileSystem().delete(folder, true);
    configuration.setInt(
        IO_FILE_BUFFER_SIZE_KEY,
        Math.max(IO_BUFFER_BYTES, configuration.getInt(IO_FILE_BUFFER_SIZE_KEY, 0)));
    setCommitting();
    Launch launch = new Launch(planned, strategy, folder, splitBytes);
    launch.setIn(configuration);
    stage.staging.saveLaunch(name, launch);
    return strategy;
  }

  /** The libraries of the formats that the tasks read or write. */
  public Set<Library> libraries() throws IOException {
    NeededLibraries needed = new NeededLibraries().add(stage.filesRead(choose()));
    String output = stage.plan.output();
    return (output == null ? needed : needed.add(stage.boundary.output(output))).all();
  }

  private boolean writesOneFile() {
    String output = stage.plan.output();
    return output != null && stage.boundary.output(output).oneFile();
  }

  private long splitBytes(Strategy strategy) throws IOException {
    if (strategy.mode() == Strategy.Mode.ONE_TASK
        || (writesOneFile() && strategy.mode() != Strategy.Mode.SHUFFLE)) {
      return Long.MAX_VALUE;
    }
    // A split that fits the sort buffer is written once; a larger one is spilled and merged.
    long largest =
        strategy.mode() == Strategy.Mode.SHUFFLE
            ? (long) (sizing.memory.sortBuffer() / SORT_BUFFER_MARGIN / strategies.expansion())
            : Long.MAX_VALUE;
    return sizing.splitBytes(Packing.weight(stage.splitFiles(strategy)), Math.max(largest, 1));
  }

  private void setClasses() {
    configuration.setBoolean("mapred.mapper.new-api", true);
    configuration.setBoolean("mapred.reducer.new-api", true);
    job.setInputFormatClass(StageInputFormat.class);
    job.setMapperClass(StageMapper.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(NullWritable.class);
    job.setOutputFormatClass(StageOutputFormat.class);
  }

  private void setShuffle(Strategy strategy, long splitBytes) throws IOException {
    BlockShuffle.configure(job, strategy);
    job.setReducerClass(StageReducer.class);
    // An uber job starts its reducer after a failed map too, and then exits without its history.
    configuration.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
    long largestSplit = Math.min(splitBytes, Packing.bytes(stage.splitFiles(strategy)));
    long sortBytes =
        Math.min(
            sizing.memory.sortBuffer(),
            (long) (largestSplit * strategies.expansion() * SORT_BUFFER_MARGIN));
    configuration.setLong(MRJobConfig.IO_SORT_MB, (sortBytes >> 20) + 1);
    configuration.setFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, SORT_BUFFER_FILL);
    configuration.setFloat(MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, FETCHED_SHARE);
    configuration.setFloat(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, FETCHED_SHARE);
    if (Engine.isLocal(configuration)) {
      configuration.setLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, sizing.memory.heap());
    }
  }

  /**
   * The default committer lets a failed attempt's files through, and a cluster may skip failures.
   */
  private void setCommitting() {
    configuration.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    configuration.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true);
    configuration.setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
    configuration.setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
  }
}
