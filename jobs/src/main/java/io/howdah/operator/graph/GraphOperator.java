package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.GraphNode;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.List;

/** A round of a step on a graph. If the edges fit in memory, the last round alone does it all. */
public final class GraphOperator implements ExchangeOperator {
  private final GraphNode node;
  private final Round round;

  public GraphOperator(GraphNode node) {
    this.node = node;
    round = Round.of(node);
  }

  @Override
  public List<Feed> feeds(Strategy.Mode mode) {
    return mode == Strategy.Mode.IN_MEMORY ? singletonList(Feed.LEFT) : round.feeds();
  }

  @Override
  public Strategy choose(StrategyContext context) throws IOException {
    return new GraphStrategies(node, context).choose();
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Walks walks = new Walks();
    WalkSink sink =
        task.strategy().mode() == Strategy.Mode.IN_MEMORY
            ? (start, end, measure) -> exchange.sendHeld(walks.pack(start, end, measure))
            : round.mapSide(feed, exchange, task);
    return new WalksOfRows(node, feed, sink, task);
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    WalkSink rows = new RowsOfWalks(node, out, task);
    if (task.strategy().mode() != Strategy.Mode.IN_MEMORY) {
      return round.reduceSide(rows, task);
    }
    HeldGraph graph =
        node instanceof WalkNode ? new GraphWalk((WalkNode) node, task) : new Forest(node);
    return new GraphInMemory(node, graph, rows, task);
  }
}
