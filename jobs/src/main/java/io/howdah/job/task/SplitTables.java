package io.howdah.job.task;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.BatchSink;
import io.howdah.execution.Tables;
import io.howdah.format.Reject;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.job.stage.BoundStage;
import io.howdah.job.stage.Part;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Task;
import io.howdah.tally.RejectLog;
import io.howdah.tally.Tally;
import java.io.IOException;

/** Reads a map task's tables: feeds their rows on, counts them, and sets bad ones aside. */
final class SplitTables implements Tables {
  /** Hears how many of the split's bytes are done. */
  @FunctionalInterface
  interface Progress {
    void reached(long bytes) throws IOException;
  }

  private static final int BATCHES_BETWEEN_PROGRESS = 64;

  private final BoundStage stage;
  private final StageSplit split;
  private final RejectLog log;
  private final Progress progress;
  private long splitBytesDone;

  SplitTables(BoundStage stage, StageSplit split, RejectLog log, Progress progress) {
    this.stage = stage;
    this.split = split;
    this.log = log;
    this.progress = progress;
  }

  @Override
  public void readSplit(ScanNode scan, BatchSink out, Task task) throws IOException {
    int position = stage.dataflow.position(scan);
    Reject.Sink rejects = logging(scan);
    for (Part part : split.parts()) {
      if (part.scan == position) {
        read(
            scan,
            part.slice,
            out,
            rejects,
            task,
            bytes -> progress.reached(splitBytesDone + bytes));
        splitBytesDone += part.slice.length();
      }
    }
  }

  /** Only the first task logs the rejects. */
  @Override
  public void readWhole(ScanNode scan, BatchSink out, Task task) throws IOException {
    Reject.Sink rejects = task.number() == 0 ? logging(scan) : reject -> {};
    for (Part part : stage.files(scan)) {
      read(scan, part.slice, out, rejects, task, bytes -> {});
    }
  }

  private Reject.Sink logging(ScanNode scan) {
    long[] met = {0};
    return reject -> log.add(requireNonNull(stage.inputOf(scan)), reject, ++met[0]);
  }

  private void read(
      ScanNode scan, Slice slice, BatchSink out, Reject.Sink rejects, Task task, Progress ofSlice)
      throws IOException {
    try (SliceReader reader = stage.open(scan, slice, rejects, true, task.scratch()::progress)) {
      for (long batches = 1; reader.next(out); batches++) {
        if (batches % BATCHES_BETWEEN_PROGRESS == 0) {
          task.scratch().progress();
          ofSlice.reached(reader.bytesRead());
        }
      }
      ofSlice.reached(slice.length());
      reader.report(
          (measure, count) -> task.counts().of(Tally.input(scan.table()), measure).add(count));
    }
  }
}
