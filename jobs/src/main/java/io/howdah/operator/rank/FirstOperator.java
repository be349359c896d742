package io.howdah.operator.rank;

import io.howdah.block.Combiner;
import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.RankNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Task;

/** Keeps the first row of each key, and every row whose whole key is null. */
public final class FirstOperator implements ExchangeOperator {
  private final RankNode node;
  private final Ranking ranking;

  public FirstOperator(RankNode node) {
    this.node = node;
    ranking = new Ranking(node);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Counter keyless = task.counter(node, Measure.NULL_KEYS);
    Combiner combiner = task.combiner(this::keepEarlier, exchange::sendHeld);
    return MapSide.combining(
        combiner, batch -> ranking.packer.sendKeyed(batch, combiner, exchange, keyless));
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    return new Collecting(task.merge(this::keepEarlier), ranking.unpackingInto(out));
  }

  private boolean keepEarlier(Entry kept, Entry arrived, ByteSink merged) {
    if (ranking.compareRanks(arrived, kept) >= 0) {
      return false;
    }
    arrived.putValue(merged);
    return true;
  }
}
