package io.howdah.operator.rowwise;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.batch.BadRows;
import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.count.Totals;
import io.howdah.expression.kernel.Projector;
import io.howdah.expression.tree.Conditions;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.Feed;
import io.howdah.operator.Task;
import io.howdah.type.DataType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Drops the rows that a judge is sure of, and passes on those with a bad value unmarked. */
public final class EarlyFilterOperator implements BatchSink {
  /** Tells from a filter's operands which rows go on. */
  @FunctionalInterface
  public interface Judge {
    /** Whether so many more rows should pass unseen. */
    default boolean rests(int rows) throws IOException {
      return false;
    }

    void select(Batch operands, Selection into) throws IOException;
  }

  private final Judge judge;
  private final Projector operands;
  private final BadRows doubtful;
  private final Selection judged;
  private final Selection kept;
  private final Counter dropped;
  private final BatchSink out;

  private EarlyFilterOperator(
      EarlyFilterNode node,
      List<Expression> values,
      Judge judge,
      int capacity,
      BatchSink out,
      Task task) {
    this.judge = judge;
    this.out = out;
    List<Expression> all = new ArrayList<>(values);
    all.addAll(node.guards);
    operands = new Projector(node.input(Feed.LEFT).columns(), all, capacity, (row, problem) -> {});
    doubtful = new BadRows(capacity);
    judged = new Selection(capacity);
    kept = new Selection(capacity);
    dropped =
        task.counts()
            .of(
                Totals.part(node.askedBy.id(), node.test + " " + node.place),
                Measure.DROPPED_EARLY);
  }

  public static BatchSink ofCondition(
      EarlyFilterNode node, int capacity, BatchSink out, Task task) {
    Expression condition = Conditions.allOf(node.operands);
    if (node.test == EarlyFilterNode.Test.NOT_FALSE) {
      condition =
          Expression.of(
              Op.COALESCE,
              DataType.BOOLEAN,
              null,
              Arrays.asList(condition, Conditions.allOf(emptyList())));
    }
    Judge byTruth =
        (truths, into) -> into.whereTrue(truths.rows(), (NumberVector) truths.column(0));
    return new EarlyFilterOperator(node, singletonList(condition), byTruth, capacity, out, task);
  }

  public static BatchSink ofKeys(
      EarlyFilterNode node, Judge judge, int capacity, BatchSink out, Task task) {
    return new EarlyFilterOperator(node, node.operands, judge, capacity, out, task);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    if (judge.rests(batch.rows().size())) {
      out.accept(batch);
      return;
    }
    kept.resize(0);
    operands.apply(new Batch(batch.columns(), batch.rows(), doubtful), this::judge);
    if (doubtful.count() > 0) {
      doubtful.drainTo((row, problem) -> kept.add(row));
      Arrays.sort(kept.rows(), 0, kept.size());
    }
    dropped.add(batch.rows().size() - kept.size());
    if (kept.size() > 0) {
      out.accept(batch.with(kept));
    }
  }

  /** A batch may come in pieces. */
  private void judge(Batch values) throws IOException {
    judge.select(values, judged);
    System.arraycopy(judged.rows(), 0, kept.rows(), kept.size(), judged.size());
    kept.resize(kept.size() + judged.size());
  }
}
