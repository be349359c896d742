package io.howdah.operator.join;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.count.Counter;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.AsOfNode;
import io.howdah.logical.Feed;
import io.howdah.logical.Ordering;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.Task;
import io.howdah.operator.held.Misses;
import io.howdah.operator.rank.Ranking;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** An as-of join: sends both sides by key, to be sorted and read side by side. */
public final class AsOfOperator implements ExchangeOperator {
  private final AsOfNode node;

  public AsOfOperator(AsOfNode node) {
    this.node = node;
  }

  @Override
  public List<Feed> feeds(Strategy.Mode mode) {
    return Arrays.asList(Feed.LEFT, Feed.RIGHT);
  }

  @Override
  public Strategy choose(StrategyContext context) throws IOException {
    Strategy shuffle = context.shuffle("both sides are sorted; ");
    return node.ordering(Feed.LEFT).keys.isEmpty() ? shuffle.withReducers(1, 1) : shuffle;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    return new Sending(feed, exchange, task);
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    return new NearestMatching(node, out, task);
  }

  /** Settles the rows with a null key or time, which match nothing. */
  private final class Sending implements MapSide {
    private final RowPacker packer;
    private final int[] compared;
    private final Exchange exchange;
    private final Lane lane;
    private final boolean keepsUnmatched;
    private final Counter nullKeys;
    private final Counter unmatched;

    Sending(Feed feed, Exchange exchange, Task task) {
      Ordering ordering = node.ordering(feed);
      this.exchange = exchange;
      packer = new Ranking(ordering).packer;
      compared = ordering.input.positions(ordering.sortedBy());
      lane = feed == Feed.LEFT ? Lane.STREAMED : Lane.HELD;
      keepsUnmatched = node.terms.kind.keepsUnmatched(feed);
      nullKeys = task.counter(node, Misses.nullKeys(feed));
      unmatched = task.counter(node, Misses.unmatched(feed));
    }

    @Override
    public void accept(Batch batch) throws IOException {
      Selection rows = batch.rows();
      boolean nulls = batch.mayHaveNulls(compared);
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        if (nulls && batch.nulls(row, compared) > 0) {
          acceptKeyless(batch, row);
        } else {
          exchange.sendByKey(lane, packer.pack(batch, row));
        }
      }
    }

    private void acceptKeyless(Batch batch, int row) throws IOException {
      nullKeys.increment();
      unmatched.increment();
      if (keepsUnmatched) {
        exchange.sendToAny(Lane.KEYLESS_LEFT, packer.pack(batch, row));
      }
    }
  }
}
