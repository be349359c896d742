package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;

/** An expression, ready to be evaluated. It holds buffers, so it is for one thread. */
public abstract class Kernel {
  Kernel() {}

  /**
   * The values of some rows of a batch, at their own positions, until the next call. A row with a
   * bad value is marked in the batch, and is null here.
   *
   * @throws TooMuchTextException if the rows have to be evaluated fewer at a time
   */
  public abstract Vector evaluate(Batch batch, Selection rows);

  final NumberVector numbers(Batch batch, Selection rows) {
    return (NumberVector) evaluate(batch, rows);
  }
}
