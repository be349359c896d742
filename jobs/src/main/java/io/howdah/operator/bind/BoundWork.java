package io.howdah.operator.bind;

import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.error.BadValueException;
import io.howdah.operator.Counter;
import io.howdah.operator.Counts;
import io.howdah.operator.Feed;
import io.howdah.operator.Measure;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.plan.Side;
import io.howdah.plan.Work;
import io.howdah.row.Column;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Join;
import io.howdah.step.Step;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stage's work bound to real columns: every name is resolved and every type checked before a row
 * is read. It holds buffers, so each task binds its own.
 */
public final class BoundWork {
  private static final int ROWS_BETWEEN_PROGRESS = 1 << 16;

  private final Work work;
  private final Map<Feed, BoundSide> sides = new EnumMap<>(Feed.class);
  private final @Nullable ShuffleOperator operator;
  private final Fused after;

  /** The schemas are those of the stored tables; an input with no files and no columns has none. */
  public BoundWork(Work work, Map<String, Schema> schemas, Map<String, String> parameters) {
    this.work = work;
    BoundSide left = new BoundSide(work.left(), schemas, parameters);
    BoundSide right = bindRight(work, schemas, parameters);
    String previous = work.previousRound();
    sides.put(Feed.LEFT, left);
    if (right != null) {
      sides.put(Feed.RIGHT, right);
    }
    if (previous != null) {
      sides.put(
          Feed.PREVIOUS, new BoundSide(Side.of(singletonList(previous)), schemas, parameters));
    }
    operator =
        work.shuffle() == null
            ? null
            : Operators.shuffling(
                work, left.schema(), right == null ? null : right.schema(), parameters);
    after =
        new Fused(work.after(), operator == null ? left.schema() : operator.schema(), parameters);
    if (operator != null) {
      BitSet wanted = after.needs(after.schema().everyColumn());
      left.want(operator.needs(Feed.LEFT, wanted));
      if (right != null) {
        right.want(operator.needs(Feed.RIGHT, wanted));
      }
    }
  }

  /** A semi or anti join needs only keys on its right, so a table with no files can stand there. */
  private static @Nullable BoundSide bindRight(
      Work work, Map<String, Schema> schemas, Map<String, String> parameters) {
    Side right = work.right();
    if (right == null) {
      return null;
    }
    Join join = (Join) requireNonNull(work.shuffle());
    if (join.joinKind().pairsRows() || right.tables().stream().anyMatch(schemas::containsKey)) {
      return new BoundSide(right, schemas, parameters);
    }
    Schema keys =
        Schema.untyped(
            join.rightKeys().stream()
                .map(key -> Column.fold(key.text()))
                .distinct()
                .collect(toList()));
    return new BoundSide(
        Side.of(right.tables()), Collections.singletonMap(right.tables().get(0), keys), parameters);
  }

  /** The columns that the stage gives. */
  public Schema schema() {
    return after.schema();
  }

  public Collection<BoundSide> sides() {
    return sides.values();
  }

  public BoundSide side(Feed feed) {
    return requireNonNull(sides.get(feed));
  }

  /** The feeds that the stage reads when it does not walk a graph in memory. */
  public List<Feed> feeds() {
    return operator == null ? singletonList(Feed.LEFT) : operator.feeds();
  }

  public boolean shuffles() {
    return operator != null;
  }

  public ShuffleOperator operator() {
    return requireNonNull(operator);
  }

  /** Counts a feed's rows into the shuffling step, and names that step in a bad value. */
  public RowSink entering(Feed feed, RowSink step, Counts counts) {
    if (feed == Feed.PREVIOUS) {
      return step;
    }
    Step shuffle = requireNonNull(work.shuffle());
    Counter in = counts.of(shuffle, feed == Feed.LEFT ? Measure.ROWS_IN : Measure.RIGHT_ROWS_IN);
    return row -> {
      in.increment();
      try {
        step.accept(row);
      } catch (BadValueException e) {
        throw counts.reject(shuffle, e);
      }
    };
  }

  /**
   * Where the shuffling step sends its rows so that they reach a sink through the steps after it. A
   * bad value there fails the run under every strategy, even one in which the row still has a
   * position.
   */
  public RowSink leaving(RowSink out, Task task) {
    Counter rows =
        work.partial()
            ? new Counter()
            : task.counts().of(requireNonNull(work.shuffle()), Measure.ROWS_OUT);
    RowSink next = after.into(out, task.counts());
    return row -> {
      rows.increment();
      if (rows.value() % ROWS_BETWEEN_PROGRESS == 0) {
        task.scratch().progress();
      }
      try {
        next.accept(row);
      } catch (BadValueException e) {
        throw e.failRun();
      }
    };
  }
}
