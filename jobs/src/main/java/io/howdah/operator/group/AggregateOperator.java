package io.howdah.operator.group;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.TextVector;
import io.howdah.block.Combiner;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Span;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.Feed;
import io.howdah.operator.Emitter;
import io.howdah.operator.Estimate;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.List;

/** Totals each group, from rows or from what a {@link DistinctRound} made of them. */
public final class AggregateOperator implements ExchangeOperator {
  private static final double FEW_NEW_KEYS = 0.1;

  /** A mapper gathers groups of up to about this size whole, and so sends each once. */
  private static final long MOST_GATHERED_BYTES = 32 << 20;

  /** For the error of the sample, and for totals that are longer than single values. */
  private static final int GATHERING_MARGIN = 4;

  private final AggregateNode node;
  private final States states;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();
  private final Span field = new Span();
  private boolean anyGroup;

  public AggregateOperator(AggregateNode node) {
    this.node = node;
    states = new States(node.totals);
  }

  @Override
  public List<Feed> feeds(Strategy.Mode mode) {
    return singletonList(node.inputs().get(0).feed);
  }

  /** Where the sample meets the same keys again and again, the mappers leave little to shuffle. */
  @Override
  public Strategy choose(StrategyContext context) throws IOException {
    Estimate rows = hasOneKey() ? null : context.estimate(node.inputs().get(0).feed);
    if (rows != null && rows.newKeys() <= FEW_NEW_KEYS) {
      return context.shuffleOnly((long) (rows.entryBytes() * rows.newKeys()));
    }
    Strategy strategy = context.shuffle("");
    return rows != null && rows.distinctBytes() <= MOST_GATHERED_BYTES && !node.rollsUp()
        ? strategy.shufflingAtMost(GATHERING_MARGIN * rows.distinctBytes())
        : strategy;
  }

  @Override
  public boolean hasOneKey() {
    return node.keys.isEmpty();
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    if (feed == Feed.LEFT) {
      return PartialAggregation.of(node, node.totals, exchange::sendHeld, task);
    }
    Combiner combiner = task.combiner(states, exchange::sendHeld);
    return MapSide.combining(combiner, batch -> sendPartialGroups(batch, combiner));
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    EntrySink rows =
        out.rows(node.groupKeys, node.totals.stream().map(total -> total.result).collect(toList()));
    EntrySink groups =
        group -> {
          anyGroup = true;
          rows.accept(group);
        };
    return new Collecting(task.merge(states), groups) {
      @Override
      public void finish() throws IOException {
        if (hasOneKey() && !anyGroup) {
          rows.accept(states.ofNoRows(node));
        }
      }
    };
  }

  private void sendPartialGroups(Batch batch, EntrySink out) throws IOException {
    TextVector keys = (TextVector) batch.column(0);
    TextVector totals = (TextVector) batch.column(1);
    for (int i = 0; i < batch.rows().size(); i++) {
      int row = batch.rows().row(i);
      bytes.clear();
      keys.get(row, field).appendTo(bytes);
      totals.get(row, field).appendTo(bytes);
      out.accept(entry.at(bytes, keys.length(row)));
    }
  }
}
