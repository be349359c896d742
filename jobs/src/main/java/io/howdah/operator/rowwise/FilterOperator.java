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
  private final int condition;
  private final Selection kept;
  private final Counter droppedOnNull;
  private final BatchSink out;

  public FilterOperator(FilterNode node, int capacity, BatchSink out, Task task) {
    this.out = out;
    condition = node.input(Feed.LEFT).position(node.condition);
    kept = new Selection(capacity);
    droppedOnNull = task.counter(node, Measure.DROPPED_ON_NULL);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    NumberVector truths = (NumberVector) batch.column(condition);
    select(batch.rows(), truths.values());
    if (truths.mayHaveNulls()) {
      droppedOnNull.add(batch.rowsWithNull(new int[] {condition}));
      kept.where(kept, truths::isTrue);
    }
    if (kept.size() > 0) {
      out.accept(batch.with(kept));
    }
  }

  /** Without a branch, which would often be mispredicted. A null may be kept. */
  private void select(Selection rows, long[] truths) {
    int[] positions = kept.rows();
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      positions[count] = row;
      count += (int) truths[row] & 1;
    }
    kept.resize(count);
  }
}
