package io.howdah.operator.join;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.block.Combiner;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Counter;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * All six kinds of join, on entries. A held side that turns out too large comes here too: the two
 * halves are then connected directly in each task, and spill.
 */
public final class JoinOperator implements ExchangeOperator {
  private final JoinNode node;

  public JoinOperator(JoinNode node) {
    this.node = node;
  }

  @Override
  public List<Feed> feeds(Strategy.Mode mode) {
    return Arrays.asList(Feed.LEFT, Feed.RIGHT);
  }

  @Override
  public Strategy choose(StrategyContext context) throws IOException {
    return new JoinStrategies(node, context).choose();
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    JoinSide side = new JoinSide(node, feed, task.strategy());
    EntrySink routing = entry -> route(side, entry, exchange);
    if (side.counted) {
      ByteSource source = new ByteSource();
      Merger addCounts =
          (kept, arrived, merged) -> {
            merged.putVarint(kept.value(source).readVarint() + arrived.value(source).readVarint());
            return true;
          };
      Combiner combiner = task.combiner(addCounts, routing);
      return MapSide.combining(combiner, new Keying(side, exchange, task, combiner));
    }
    return new Keying(side, exchange, task, routing);
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    return new Matching(node, out, task);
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
    private final RowPacker packer;
    private int rowsNumbered;

    Keying(JoinSide side, Exchange exchange, Task task, EntrySink keyed) {
      this.side = side;
      this.exchange = exchange;
      this.keyed = keyed;
      packer = new RowPacker(node.input(side.feed), node.keys(side.feed), node.carried(side.feed));
      nullKeys = task.counter(node, side.nullKeys);
      unmatched = task.counter(node, side.unmatched);
    }

    @Override
    public void accept(Batch batch) throws IOException {
      Selection rows = batch.rows();
      boolean nulls = batch.mayHaveNulls(packer.keys());
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        if (nulls && batch.nulls(row, packer.keys()) > 0) {
          acceptKeyless(batch, row);
        } else {
          keyed.accept(pack(batch, row));
        }
      }
    }

    private Entry pack(Batch batch, int row) {
      ByteSink value = packer.packKey(batch, row);
      if (side.numbered || side.counted) {
        value.putVarint(side.numbered ? rowsNumbered++ : 1);
      }
      return packer.packValue(batch, row);
    }

    private void acceptKeyless(Batch batch, int row) throws IOException {
      nullKeys.increment();
      unmatched.increment();
      if (side.keepsUnmatched) {
        exchange.sendToAny(side.keylessLane, pack(batch, row));
      }
    }
  }
}
