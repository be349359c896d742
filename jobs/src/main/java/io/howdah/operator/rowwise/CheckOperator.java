package io.howdah.operator.rowwise;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Spelling;
import io.howdah.batch.Vector;
import io.howdah.logical.CheckNode;
import io.howdah.logical.Feed;
import io.howdah.logical.NodeInput;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Fails on a row whose condition is not true. The run checks {@code min-rows} on its counts. */
public final class CheckOperator implements BatchSink {
  private final CheckNode node;
  private final NodeInput input;
  private final int condition;
  private final BatchSink out;

  public CheckOperator(CheckNode node, BatchSink out) {
    this.node = node;
    this.out = out;
    input = node.input(Feed.LEFT);
    condition = input.position(node.condition);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    NumberVector truths = (NumberVector) batch.column(condition);
    Selection rows = batch.rows();
    for (int i = 0; i < rows.size(); i++) {
      if (!truths.isTrue(rows.row(i))) {
        throw node.step()
            .failedCheck(node.written + " is not true where " + describe(batch, rows.row(i)));
      }
    }
    out.accept(batch);
  }

  /** What the condition reads comes first. */
  private String describe(Batch batch, int row) {
    List<Column> shown = Column.distinct(node.shown);
    shown.addAll(Column.without(input.node.output(), shown));
    return Spelling.describe(
        shown,
        Arrays.stream(input.positions(shown)).mapToObj(batch::column).toArray(Vector[]::new),
        row);
  }
}
