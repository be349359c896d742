package io.howdah.operator.rowwise;

import io.howdah.batch.BadRows;
import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.expression.kernel.Projector;
import io.howdah.expression.tree.Expression;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.List;

/** Evaluates expressions only to see whether any row is bad for them. It marks no row. */
public final class TrialSink implements BatchSink {
  private final Projector values;
  private final BadRows bad;

  public TrialSink(List<Column> columns, List<Expression> expressions, int capacity) {
    values = new Projector(columns, expressions, capacity, (row, problem) -> {});
    bad = new BadRows(capacity);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    values.apply(new Batch(batch.columns(), batch.rows(), bad), unused -> {});
  }

  public boolean foundBadRow() {
    return bad.count() > 0;
  }
}
