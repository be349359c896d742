package io.howdah.operator.graph;

import io.howdah.error.Hints;
import io.howdah.logical.Feed;
import io.howdah.logical.GraphNode;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Estimate;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import java.io.IOException;

/** Chooses between walking a graph in memory and joining it round by round. */
final class GraphStrategies {
  private final GraphNode node;
  private final StrategyContext context;

  GraphStrategies(GraphNode node, StrategyContext context) {
    this.node = node;
    this.context = context;
  }

  Strategy choose() throws IOException {
    return node.iterates() ? iteration() : hops();
  }

  /** The first round decides, and the later ones follow it. */
  private Strategy hops() throws IOException {
    boolean inMemory =
        node.round == 1
            ? fitsMemory()
            : context.modeOf(((ScanNode) node.input(Feed.PREVIOUS).node).table())
                == Strategy.Mode.SKIPPED;
    if (!inMemory) {
      return byJoins();
    }
    return node.isPartial()
        ? new Strategy(
            Strategy.Mode.SKIPPED,
            context.overridden() + "the last round walks the edges in memory")
        : inMemory();
  }

  private Strategy iteration() throws IOException {
    if (node.iteration() != null) {
      return fitsMemory()
          ? inMemory()
          : new Strategy(
              Strategy.Mode.ROUNDS, context.overridden() + "the edges are not held in memory");
    }
    return node.isPartial()
        ? byJoins()
        : new Strategy(
            Strategy.Mode.MAP_ONLY,
            context.overridden()
                + (node.round - 1)
                + (node.round == 2 ? " round of " : " rounds of ")
                + node.method()
                + " came first, as the edges were not held in memory");
  }

  private boolean fitsMemory() throws IOException {
    return context.holds(
        context.estimate(Feed.LEFT).trustworthy() && graphBytes() <= context.graphMemory());
  }

  private Strategy byJoins() throws IOException {
    return context.shuffle(context.overridden() + "the edges are not held in memory; ");
  }

  /** For a moment, while its arrays double, a graph may take a quarter more than its share. */
  private Strategy inMemory() throws IOException {
    String reason =
        "the edges should take at most "
            + Hints.size(graphBytes())
            + " of a task's "
            + Hints.size(context.graphMemory());
    return new Strategy(Strategy.Mode.IN_MEMORY, context.overridden() + reason)
        .withGraph(
            context.shares(context.estimate(Feed.LEFT).rows()), context.graphMemory() * 5 / 4);
  }

  private long graphBytes() throws IOException {
    Estimate edges = context.estimate(Feed.LEFT);
    return GraphInMemory.bytesFor(edges.rows(), edges.rowBytes());
  }
}
