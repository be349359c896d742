package io.howdah.operator.held;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.expression.kernel.Projector;
import io.howdah.logical.PlanNode;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.List;

/** A join's {@code where}. A pair is in no file, so a bad value fails the run. */
public final class PairCondition {
  private final Projector truths;
  private final Selection kept;

  /** For batches of pairs with these columns. */
  public PairCondition(PlanNode node, List<Column> columns, int capacity) {
    truths =
        new Projector(
            columns,
            node.evaluates(),
            capacity,
            (row, problem) -> {
              throw problem.in(node.step().toString()).failRun();
            });
    kept = new Selection(capacity);
  }

  /** Gives a sink the pairs that match, if any does. */
  public void filter(Batch pairs, BatchSink matching) throws IOException {
    truths.apply(
        pairs,
        judged -> {
          if (kept.whereTrue(judged.rows(), (NumberVector) judged.column(0)).size() > 0) {
            matching.accept(pairs.with(kept));
          }
        });
  }
}
