package io.howdah.job;

import static java.util.Objects.requireNonNull;

import io.howdah.error.BadValueException;
import io.howdah.operator.Counts;
import io.howdah.operator.Measure;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.table.Reject;
import io.howdah.table.RowCursor;
import io.howdah.tally.RejectLog;
import io.howdah.tally.Tally;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one table of one side for a task: feeds its rows on, counts them, and sets bad ones aside.
 */
final class Scan {
  private static final int ROWS_BETWEEN_PROGRESS = 1 << 16;

  @FunctionalInterface
  interface Progress {
    void reached(long bytes) throws IOException;
  }

  private final BoundStage stage;
  private final Task task;
  private final @Nullable RejectLog log;
  private final String subject;
  private final Counts counts;
  private final RowSink sink;
  private long rejects;
  private long rejectsOfSteps;

  /**
   * Serves every part of the same table as the given one.
   *
   * @param log null when another task logs the same rows
   */
  Scan(BoundStage stage, Part first, RowSink next, Task task, @Nullable RejectLog log) {
    this.stage = stage;
    this.task = task;
    this.log = log;
    subject = Tally.input(stage.tableOf(first));
    counts = task.counts().at(first.feed).at(first.position);
    sink = stage.throughSide(first, next, task.counts());
  }

  /** Tells now and then how many of the part's bytes are done. */
  void read(Part part, Progress progress) throws IOException {
    long unreadableBefore = rejects - rejectsOfSteps;
    try (RowCursor cursor =
        stage.open(part, reject -> setAside(part, reject), true, task.scratch()::progress)) {
      long rows = 0;
      for (int batch = ROWS_BETWEEN_PROGRESS; batch == ROWS_BETWEEN_PROGRESS; rows += batch) {
        batch = readBatch(cursor);
        task.scratch().progress();
        progress.reached(cursor.bytesRead());
      }
      long unreadable = rejects - rejectsOfSteps - unreadableBefore;
      count(Measure.ROWS_IN, rows + unreadable);
      count(Measure.ROWS_OUT, rows);
      count(Measure.REJECTED, unreadable);
      count(Measure.EMPTY_LINES, cursor.emptyLines());
      count(Measure.TITLE_LINES, cursor.titleLines());
      count(Measure.TRAILER_LINES, cursor.trailerLines());
      count(Measure.PADDED_ROWS, cursor.paddedRows());
      count(Measure.TRUNCATED_ROWS, cursor.truncatedRows());
    }
  }

  private int readBatch(RowCursor cursor) throws IOException {
    int rows = 0;
    for (; rows < ROWS_BETWEEN_PROGRESS && cursor.next(); rows++) {
      try {
        sink.accept(cursor.row());
      } catch (BadValueException e) {
        rejectsOfSteps++;
        cursor.reject(e);
      }
    }
    return rows;
  }

  private void setAside(Part part, Reject reject) throws IOException {
    rejects++;
    if (log != null) {
      log.add(requireNonNull(stage.inputOf(part)), reject, rejects);
    }
  }

  private void count(Measure measure, long amount) {
    counts.of(subject, measure).add(amount);
  }
}
