package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import org.jspecify.annotations.Nullable;

/** Lets equal parts of expressions take the values of the first that has seen all of a batch. */
final class SharedResult {
  private @Nullable Vector values;

  void forgetBatch() {
    values = null;
  }

  /** Each part keeps a kernel of its own, for when only some rows have been evaluated so far. */
  Kernel before(Kernel own) {
    return new Kernel() {
      @Override
      public Vector evaluate(Batch batch, Selection rows) {
        Vector result = values == null ? own.evaluate(batch, rows) : values;
        // Only the batch's own selection is equal to it.
        if (rows.equals(batch.rows())) {
          values = result;
        }
        return result;
      }
    };
  }
}
