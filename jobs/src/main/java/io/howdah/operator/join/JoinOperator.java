package io.howdah.operator.join;

import io.howdah.block.Combiner;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSource;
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
      return MapSide.combining(
          combiner, new Keying(node, feed, packer(side), combiner, exchange, task));
    }
    return new Keying(node, feed, packer(side), routing, exchange, task);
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

  private RowPacker packer(JoinSide side) {
    int[] rowsNumbered = {0};
    RowPacker.Lead lead =
        (batch, row, value) -> value.putVarint(side.numbered ? rowsNumbered[0]++ : 1);
    return new RowPacker(
        node.input(side.feed),
        node.keys(side.feed),
        side.numbered || side.counted ? lead : null,
        node.carried(side.feed));
  }
}
