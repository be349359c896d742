package io.howdah.operator.graph;

import io.howdah.bytes.Span;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;

/** Hops or closure over a graph in memory, from one starting node after another. */
final class GraphWalk implements HeldGraph {
  /** How many starting nodes have their neighbours' edges fetched together. */
  private static final int BATCH = 64;

  private final WalkNode node;
  private final Task task;
  private final Nodes nodes = new Nodes();

  GraphWalk(WalkNode node, Task task) {
    this.node = node;
    this.task = task;
  }

  @Override
  public void add(Span start, Span end) throws IOException {
    nodes.mention(start);
    nodes.mention(end);
  }

  @Override
  public long peakBytes() {
    return nodes.peakBytes();
  }

  @Override
  public void replayEdges(WalkSink out) throws IOException {
    nodes.replayEdges(out);
  }

  @Override
  public void giveShare(int share, int shares, WalkSink out) throws IOException {
    Adjacency graph = nodes.link();
    NamedPairs pairs = new NamedPairs(nodes.names, out);
    Walker walker = new Walker(node, graph, pairs, task);
    for (int first = share; first < graph.nodes(); first += BATCH * shares) {
      int end = Math.min(graph.nodes(), first + BATCH * shares);
      graph.prefetchSecondEdges(first, end, shares);
      for (int start = first; start < end; start += shares) {
        walker.walkFrom(start);
      }
    }
    pairs.flush();
  }
}
