package io.howdah.operator.graph;

import io.howdah.block.EntryTable;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import java.io.IOException;

/**
 * Hops or closure over a graph that one task holds whole. Tasks share the work by starting node.
 */
public final class GraphWalk {
  /** The most memory that an edge takes, beyond its names, if both its nodes are new. */
  private static final int BYTES_PER_EDGE = 2 * EntryTable.OVERHEAD_BYTES + 32;

  /** How many starting nodes have their neighbours' edges fetched together. */
  private static final int BATCH = 64;

  private final Edges edges;
  private final Nodes nodes = new Nodes();

  GraphWalk(Edges edges) {
    this.edges = edges;
  }

  /** The memory that so many rows take, given the bytes of their two columns. */
  public static long bytesFor(long rows, long nameBytes) {
    // The names lie in one array, which doubles as it grows.
    return rows * BYTES_PER_EDGE + 2 * nameBytes;
  }

  /** Where to send the left side's rows. */
  public RowSink edges(Task task) {
    return edges.into(
        (row, start, end) -> {
          nodes.mention(row, start);
          nodes.mention(row, end);
        },
        task);
  }

  /** Gives the rows that start at every {@code shares}th node. */
  public void walk(int share, int shares, RowSink out, Task task) throws IOException {
    Adjacency graph = nodes.link();
    NamedPairs pairs = new NamedPairs(nodes, new Pairs(edges, out));
    Walker walker = new Walker(edges.step(), graph, pairs, task);
    for (int first = share; first < nodes.count(); first += BATCH * shares) {
      int end = Math.min(nodes.count(), first + BATCH * shares);
      graph.prefetchSecondEdges(first, end, shares);
      for (int start = first; start < end; start += shares) {
        walker.walkFrom(start);
      }
    }
    pairs.flush();
  }
}
