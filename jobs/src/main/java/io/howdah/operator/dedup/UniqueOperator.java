package io.howdah.operator.dedup;

import io.howdah.batch.Spelling;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.CheckNode;
import io.howdah.logical.Feed;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import io.howdah.operator.rowwise.CheckOperator;
import io.howdah.type.Column;
import java.util.List;

/** Fails on two rows with the same key, as {@code dedup} would find them. */
public final class UniqueOperator implements ExchangeOperator {
  private final CheckNode node;
  private final List<Column> others;

  public UniqueOperator(CheckNode node) {
    this.node = node;
    others = Column.without(node.output(), node.unique);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    RowPacker packer = new RowPacker(node.input(feed), node.unique, others);
    Counter keyless = task.counter(node, Measure.NULL_KEYS);
    return new CheckOperator(
            node, batch -> packer.sendKeyed(batch, exchange::sendHeld, exchange, keyless))
        ::accept;
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    Merger refuse =
        (kept, arrived, merged) -> {
          throw node.step()
              .failedCheck(
                  "more than one row has "
                      + Spelling.describe(node.unique, arrived.key(new ByteSource())));
        };
    return new Collecting(task.merge(refuse), out.rows(node.unique, others));
  }
}
