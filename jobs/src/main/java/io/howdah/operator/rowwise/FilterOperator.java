package io.howdah.operator.rowwise;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.logical.Feed;
import io.howdah.logical.FilterNode;
import io.howdah.operator.Task;
import java.io.IOException;

/** Narrows each batch's selection to the rows whose condition is true. */
public final class FilterOperator implements BatchSink {
  private final int[] condition;
  private final Selection kept;
  private final Counter droppedOnNull;
  private final BatchSink out;

  public FilterOperator(FilterNode node, int capacity, BatchSink out, Task task) {
    this.out = out;
    condition = node.input(Feed.LEFT).positions(node.uses());
    kept = new Selection(capacity);
    droppedOnNull = task.counter(node, Measure.DROPPED_ON_NULL);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    droppedOnNull.add(batch.rowsWithNull(condition));
    if (kept.whereTrue(batch.rows(), (NumberVector) batch.column(condition[0])).size() > 0) {
      out.accept(batch.with(kept));
    }
  }
}
