package io.howdah.operator.graph;

import io.howdah.error.RunException;
import io.howdah.row.Bytes;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.step.Walk;
import java.io.IOException;

/** Builds a walk step's result rows, whose ends the caller sets. */
final class Pairs {
  static final int START = 0;
  static final int END = 1;
  static final int MEASURE = 2;

  private final Walk step;
  private final RowSink out;
  private final Row row;
  private final byte[] digits = new byte[19];

  Pairs(Edges edges, RowSink out) {
    this.out = out;
    step = edges.step();
    row = new Row(edges.schema().width());
  }

  /** Adds numbers of walks, stopping at the most that a long holds. */
  static long addWalks(long first, long second) {
    long sum = first + second;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }

  static boolean isLoop(Row ends) {
    return ends.length(START) == ends.length(END)
        && Bytes.equal(
            ends.buffer(START),
            ends.start(START),
            ends.buffer(END),
            ends.start(END),
            ends.length(END));
  }

  Row row() {
    return row;
  }

  void emit(long measure) throws IOException {
    if (row.width() > MEASURE) {
      setMeasure(measure);
    }
    out.accept(row);
  }

  private void setMeasure(long measure) {
    if (measure == Long.MAX_VALUE) {
      throw new RunException(
          step
              + " finds more walks from "
              + row.text(START)
              + " to "
              + row.text(END)
              + " than the limit of 2^63 - 2.\n  fix: leave out paths, or lower count");
    }
    int start = digits.length;
    for (long rest = measure; rest > 0; rest /= 10) {
      digits[--start] = (byte) ('0' + rest % 10);
    }
    row.set(MEASURE, digits, start, digits.length - start);
  }
}
