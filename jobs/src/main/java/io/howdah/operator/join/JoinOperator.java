package io.howdah.operator.join;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Merger;
import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Layout;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Join;
import io.howdah.step.JoinKind;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * All six kinds of join. A map-side join is the same two halves as a shuffled one, connected
 * directly in each task, so it too spills if the held side turns out larger than it looked.
 */
public final class JoinOperator implements ShuffleOperator {
  private final Join step;
  private final JoinColumns columns;
  private BitSet wanted;

  public JoinOperator(Join step, Schema left, Schema right) {
    this.step = step;
    columns = new JoinColumns(step, left, right);
    wanted = columns.schema().everyColumn();
  }

  /**
   * Whether either side may be the held one, and either side's hot keys may be spread. Repeats are
   * noticed only among held rows, and a semi or anti join decides as left rows stream past.
   */
  public static boolean isSymmetric(Join step) {
    return step.joinKind().pairsRows() && !step.unique();
  }

  /** Whether every task may hold a side: no task alone can tell that a held row is unmatched. */
  public static boolean canHoldEverywhere(Join step, Feed side) {
    JoinKind kind = step.joinKind();
    return side == Feed.RIGHT
        ? !kind.keepsUnmatchedRight()
        : isSymmetric(step) && !kind.keepsUnmatchedLeft();
  }

  @Override
  public Schema schema() {
    return columns.schema();
  }

  @Override
  public List<Feed> feeds() {
    return Arrays.asList(Feed.LEFT, Feed.RIGHT);
  }

  @Override
  public BitSet needs(Feed side, BitSet wantedColumns) {
    wanted = wantedColumns;
    return Layout.including(columns.sources(side, wanted), columns.keys(side));
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    JoinSide side = side(feed, task);
    EntrySink routing = entry -> route(side, entry, exchange);
    if (side.counted) {
      ByteSource source = new ByteSource();
      Merger addCounts =
          (kept, arrived, merged) -> {
            merged.putVarint(kept.value(source).readVarint() + arrived.value(source).readVarint());
            return true;
          };
      return task.merging(addCounts, routing, entries -> new Keying(side, exchange, task, entries));
    }
    return new Keying(side, exchange, task, routing);
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    return new Matching(step, columns, side(Feed.LEFT, task), side(Feed.RIGHT, task), out, task);
  }

  private JoinSide side(Feed feed, Task task) {
    return new JoinSide(feed, step, columns, wanted, task.strategy());
  }

  private static void route(JoinSide side, Entry entry, Exchange exchange) throws IOException {
    if (side.spread.contains(entry)) {
      exchange.sendToAny(side.lane, entry);
    } else if (side.copied.contains(entry)) {
      exchange.sendToAll(side.lane, entry);
    } else {
      exchange.sendByKey(side.lane, entry);
    }
  }

  /** Turns a side's rows into entries, and settles those with a null key, which match nothing. */
  private final class Keying implements MapSide {
    private final JoinSide side;
    private final Exchange exchange;
    private final EntrySink keyed;
    private final Counter nullKeys;
    private final Counter unmatched;
    private int rows;

    Keying(JoinSide side, Exchange exchange, Task task, EntrySink keyed) {
      this.side = side;
      this.exchange = exchange;
      this.keyed = keyed;
      nullKeys = task.counts().of(step, side.nullKeys);
      unmatched = task.counts().of(step, side.unmatched);
    }

    @Override
    public void accept(Row row) throws IOException {
      if (row.anyNull(side.keys)) {
        acceptKeyless(row);
      } else if (side.numbered || side.counted) {
        keyed.accept(side.encoding.encode(row, side.numbered ? rows++ : 1));
      } else {
        keyed.accept(side.encoding.encode(row));
      }
    }

    private void acceptKeyless(Row row) throws IOException {
      nullKeys.increment();
      unmatched.increment();
      if (side.keepsUnmatched) {
        exchange.sendToAny(side.keylessLane, side.encoding.encode(row));
      }
    }
  }
}
