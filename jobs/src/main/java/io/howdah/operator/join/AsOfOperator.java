package io.howdah.operator.join;

import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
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
import io.howdah.operator.rank.Ranking;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * An as-of join whose right side is not held: sends both sides by key, to be sorted and read side
 * by side.
 */
public final class AsOfOperator implements ExchangeOperator {
  private final JoinNode node;

  public AsOfOperator(JoinNode node) {
    this.node = node;
  }

  @Override
  public List<Feed> feeds(Strategy.Mode mode) {
    return Arrays.asList(Feed.LEFT, Feed.RIGHT);
  }

  @Override
  public Strategy choose(StrategyContext context) throws IOException {
    Strategy held = new JoinStrategies(node, context).holding(Feed.RIGHT, context.heldMemory());
    if (held != null) {
      return held;
    }
    Strategy shuffle = context.shuffle("both sides are sorted; ");
    return node.keys.isEmpty() ? shuffle.withReducers(1, 1) : shuffle;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Lane lane = feed == Feed.LEFT ? Lane.STREAMED : Lane.HELD;
    RowPacker packer = new Ranking(node.ordering(feed)).packer;
    return new Keying(node, feed, packer, entry -> exchange.sendByKey(lane, entry), exchange, task);
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    return new NearestMatching(node, out, task);
  }
}
