package io.howdah.operator.dedup;

import static java.util.Collections.emptyList;

import io.howdah.block.Combiner;
import io.howdah.block.Merger;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.DistinctNode;
import io.howdah.logical.Feed;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;

/** Keeps one of each row: the whole row is the key. */
public final class DistinctOperator implements ExchangeOperator {
  private final DistinctNode node;

  public DistinctOperator(DistinctNode node) {
    this.node = node;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    RowPacker packer = new RowPacker(node.input(feed), node.compared, emptyList());
    Combiner combiner = task.combiner(Merger.KEEP_FIRST, exchange::sendHeld);
    return MapSide.combining(combiner, batch -> packer.packAll(batch, combiner));
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    return new Collecting(task.merge(Merger.KEEP_FIRST), out.rows(node.compared, emptyList()));
  }
}
