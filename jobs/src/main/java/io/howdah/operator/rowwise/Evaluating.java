package io.howdah.operator.rowwise;

import io.howdah.error.BadValueException;
import io.howdah.operator.Counter;
import io.howdah.operator.Counts;
import io.howdah.operator.Measure;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.step.Step;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The sink of a step that evaluates expressions: it counts rows, and names itself in a bad value.
 */
abstract class Evaluating implements RowSink {
  private final Step step;
  private final RowSink next;
  private final Counts counts;
  private final Counter in;
  private final Counter out;

  Evaluating(Step step, RowSink next, Counts counts) {
    this.step = step;
    this.next = next;
    this.counts = counts;
    in = counts.of(step, Measure.ROWS_IN);
    out = counts.of(step, Measure.ROWS_OUT);
  }

  /** The row to pass on, or null to drop it. */
  abstract @Nullable Row evaluate(Row row);

  @Override
  public final void accept(Row row) throws IOException {
    in.increment();
    Row result;
    try {
      result = evaluate(row);
    } catch (BadValueException e) {
      throw counts.reject(step, e);
    }
    if (result != null) {
      out.increment();
      next.accept(result);
    }
  }
}
