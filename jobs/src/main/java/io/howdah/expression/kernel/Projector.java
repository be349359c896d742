package io.howdah.expression.kernel;

import io.howdah.batch.BadRows;
import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.expression.tree.Expression;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.List;

/** Turns batches into batches of some expressions' values, without the rows that have a bad one. */
public final class Projector {
  private final Kernel[] kernels;
  private final Vector[] values;
  private final Selection good;
  private final BadRows.Handler dropped;

  /**
   * Compiles the expressions.
   *
   * @param dropped sees each selected row that is marked as bad, which stays so marked
   */
  public Projector(
      List<Column> columns, List<Expression> expressions, int capacity, BadRows.Handler dropped) {
    this.dropped = dropped;
    kernels = new Kernels(columns, capacity).compileTogether(expressions);
    values = new Vector[kernels.length];
    good = new Selection(capacity);
  }

  public void apply(Batch batch, BatchSink out) throws IOException {
    try {
      for (int i = 0; i < kernels.length; i++) {
        values[i] = kernels[i].evaluate(batch, batch.rows());
      }
    } catch (TooMuchTextException e) {
      batch.inHalves(half -> apply(half, out));
      return;
    }
    Selection rows = batch.bad().count() == 0 ? batch.rows() : withoutBad(batch);
    if (rows.size() > 0) {
      out.accept(new Batch(values, rows, batch.bad()));
    }
  }

  private Selection withoutBad(Batch batch) throws IOException {
    good.resize(0);
    for (int i = 0; i < batch.rows().size(); i++) {
      int row = batch.rows().row(i);
      if (batch.bad().has(row)) {
        dropped.accept(row, batch.bad().problem(row));
      } else {
        good.add(row);
      }
    }
    return good;
  }
}
