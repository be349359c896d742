package io.howdah.operator.graph;

import io.howdah.block.EntryTable;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Hops or closure over a graph that one task holds whole. Tasks share the work by starting node.
 *
 * <p>Every task reads the same edges against the same limit, so all agree if the graph outgrows it.
 * The first then walks it on disk, and the others have nothing to do.
 */
public final class GraphWalk {
  /** What an edge usually takes at most, beyond its names, if both its nodes are new. */
  private static final int BYTES_PER_EDGE = 2 * EntryTable.OVERHEAD_BYTES + 32;

  /** How many starting nodes have their neighbours' edges fetched together. */
  private static final int BATCH = 64;

  private final Edges edges;
  private final int share;
  private final Task task;
  private final long mostBytes;

  /** Null once the graph has outgrown memory. */
  private @Nullable Nodes nodes = new Nodes();

  /** Takes over from the nodes, in the first task only. */
  private @Nullable RoundsOnDisk onDisk;

  GraphWalk(Edges edges, int share, Task task) {
    this.edges = edges;
    this.share = share;
    this.task = task;
    mostBytes = task.strategy().graphBytes();
  }

  /** The memory to allow for so many rows, given the bytes of their two columns. */
  public static long bytesFor(long rows, long nameBytes) {
    // The names lie in one array, which doubles as it grows.
    return rows * BYTES_PER_EDGE + 2 * nameBytes;
  }

  /** Where to send the left side's rows. */
  public RowSink edges(Task reader) {
    return edges.into(this::add, reader);
  }

  /** Gives the rows of this task's share. */
  public void walk(RowSink out) throws IOException {
    if (nodes != null) {
      walk(nodes, task.strategy().shares(), out);
    } else if (onDisk != null) {
      onDisk.walk(out);
    }
  }

  private void add(Row row, int start, int end) throws IOException {
    if (nodes != null) {
      hold(nodes, row, start, end);
    } else if (onDisk != null) {
      onDisk.add(row, start, end);
    }
  }

  private void hold(Nodes held, Row row, int start, int end) throws IOException {
    held.mention(row, start);
    held.mention(row, end);
    if (held.peakBytes() > mostBytes) {
      nodes = null;
      if (share == 0) {
        onDisk = new RoundsOnDisk(edges, task);
        held.replayEdges(onDisk::add);
      }
    }
  }

  /** Walks from every {@code shares}th node. */
  private void walk(Nodes held, int shares, RowSink out) throws IOException {
    Adjacency graph = held.link();
    NamedPairs pairs = new NamedPairs(held.names, new Pairs(edges, out));
    Walker walker = new Walker(edges.step(), graph, pairs, task);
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
