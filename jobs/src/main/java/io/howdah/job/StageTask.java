package io.howdah.job;

import io.howdah.block.Scratch;
import io.howdah.error.BadValueException;
import io.howdah.error.Causes;
import io.howdah.error.HowdahException;
import io.howdah.error.RunException;
import io.howdah.operator.Counter;
import io.howdah.operator.Counts;
import io.howdah.operator.Measure;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.table.BlockFile;
import io.howdah.table.RowWriter;
import io.howdah.table.TableOutput;
import io.howdah.tally.RejectLog;
import io.howdah.tally.Tally;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalDirAllocator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** What map and reduce tasks have in common: their stage, memory, files and counts. */
final class StageTask implements Closeable {
  /** The part of a task that differs between mappers and reducers. */
  @FunctionalInterface
  interface Body {
    void run(StageTask task) throws IOException, InterruptedException;
  }

  final BoundStage stage;
  final Task task;
  final RejectLog rejects;
  private final TaskInputOutputContext<?, ?, ?, ?> context;
  private final Path folder;
  private final String number;
  private final String name;
  private final List<Closeable> toClose = new ArrayList<>();
  private final Map<String, Checksum> checksums = new HashMap<>();

  private StageTask(TaskInputOutputContext<?, ?, ?, ?> context) throws IOException {
    Configuration configuration = context.getConfiguration();
    TaskID id = context.getTaskAttemptID().getTaskID();
    this.context = context;
    stage = BoundStage.launchedIn(configuration);
    folder = ((FileOutputCommitter) context.getOutputCommitter()).getWorkPath();
    number = String.format(Locale.ROOT, "%05d", id.getId());
    name = TaskID.getRepresentingCharacter(id.getTaskType()) + "-" + number;
    Scratch scratch =
        new Scratch(
            Memory.ofThisTask(configuration).entries(),
            spillFolder(context),
            Engine.encryptsSpills(configuration),
            this::progress);
    task = new Task(Launch.of(configuration).strategy(), scratch, new Counts());
    rejects = new RejectLog(configuration, folder, name);
    toClose.add(scratch);
    toClose.add(rejects);
  }

  static void run(TaskInputOutputContext<?, ?, ?, ?> context, Body body)
      throws IOException, InterruptedException {
    try {
      StageTask task = new StageTask(context);
      try (Closeable files = task) {
        task.progress();
        body.run(task);
      }
      task.saveCounts();
    } catch (BadValueException e) {
      RunException failure = e.failRun();
      LocalFailures.record(context.getJobID(), failure);
      throw failure;
    } catch (IOException | RuntimeException | Error e) {
      // On a cluster, only the exception's text reaches the user.
      HowdahException failure = Causes.explain(e);
      LocalFailures.record(context.getJobID(), failure);
      throw failure;
    }
  }

  /** Creates this task's files of the stage's result, and gives the sink that fills them. */
  RowSink results() throws IOException {
    Configuration configuration = context.getConfiguration();
    List<RowWriter> writers = new ArrayList<>();
    if (stage.stage.kept()) {
      writers.add(
          BlockFile.create(configuration, new Path(folder, Staging.ROWS + "/part-" + number)));
    }
    String output = stage.stage.output();
    if (output != null) {
      TableOutput table = new TableOutput(stage.boundary.output(output), stage.work.schema());
      String part = table.fileName("part-" + number + "-" + stage.settings.runId());
      long memory = Memory.ofThisTask(configuration).output();
      Path file = new Path(folder, Staging.OUTPUT + "/" + part);
      writers.add(
          table.create(
              configuration, file, memory, checksums.computeIfAbsent(part, unused -> new CRC32())));
    }
    toClose.addAll(writers);
    RowWriter[] files = writers.toArray(new RowWriter[0]);
    Counter rows = task.counts().of(Tally.stage(stage.stage.name()), Measure.ROWS_OUT);
    return row -> {
      rows.increment();
      for (RowWriter file : files) {
        file.accept(row);
      }
    };
  }

  /** The shuffling step's reduce side, whose rows go on to the {@linkplain #results results}. */
  ReduceSide reduceSide() throws IOException {
    return stage.work.operator().reduceSide(stage.work.leaving(results(), task), task);
  }

  @Override
  public void close() throws IOException {
    IOException first = null;
    for (Closeable closeable : toClose) {
      try {
        closeable.close();
      } catch (IOException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private void saveCounts() throws IOException {
    Map<String, Long> values = new HashMap<>();
    checksums.forEach((part, checksum) -> values.put(part, checksum.getValue()));
    Tally.write(task.counts(), values, stage.staging.fileSystem(), folder, name);
  }

  private void progress() {
    LocalFailures.stopIfFailed(context.getJobID());
    context.progress();
  }

  private static File spillFolder(TaskAttemptContext context) throws IOException {
    String name = "howdah-" + context.getTaskAttemptID();
    Path folder =
        new LocalDirAllocator(MRConfig.LOCAL_DIR)
            .getLocalPathForWrite(name, context.getConfiguration());
    return new File(folder.toUri().getPath());
  }
}
