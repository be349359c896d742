package io.howdah.operator.graph;

import io.howdah.block.EntrySink;
import io.howdah.block.EntryTable;
import io.howdah.bytes.Span;
import io.howdah.exchange.Lane;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Hops or closure over a graph that one task holds whole. Tasks share the work by starting node.
 *
 * <p>Every task reads the same edges against the same limit, so all agree if the graph outgrows it.
 * The first then walks it on disk, and the others have nothing to do.
 */
final class GraphWalk implements ReduceSide {
  /** What an edge usually takes at most, beyond its names, if both its nodes are new. */
  private static final int BYTES_PER_EDGE = 2 * EntryTable.OVERHEAD_BYTES + 32;

  /** How many starting nodes have their neighbours' edges fetched together. */
  private static final int BATCH = 64;

  private final WalkNode node;
  private final WalkSink out;
  private final Task task;
  private final long mostBytes;

  /** Null once the graph has outgrown memory. */
  private @Nullable Nodes nodes = new Nodes();

  /** Takes over from the nodes, in the first task only. */
  private @Nullable RoundsOnDisk onDisk;

  GraphWalk(WalkNode node, WalkSink out, Task task) {
    this.node = node;
    this.out = out;
    this.task = task;
    mostBytes = task.strategy().graphBytes();
  }

  /** The memory to allow for so many rows, given the bytes of their two columns. */
  static long bytesFor(long rows, long nameBytes) {
    // The names lie in one array, which doubles as it grows.
    return rows * BYTES_PER_EDGE + 2 * nameBytes;
  }

  @Override
  public EntrySink lane(Lane lane) {
    return new Walks().unpackingInto(this::add);
  }

  /** Gives the pairs of this task's share. */
  @Override
  public void finish() throws IOException {
    if (nodes != null) {
      walk(nodes, task.strategy().shares());
    } else if (onDisk != null) {
      onDisk.walk(out);
    }
  }

  private void add(Span start, Span end, long measure) throws IOException {
    if (nodes != null) {
      hold(nodes, start, end);
    } else if (onDisk != null) {
      onDisk.edges.accept(start, end, measure);
    }
  }

  private void hold(Nodes held, Span start, Span end) throws IOException {
    held.mention(start);
    held.mention(end);
    if (held.peakBytes() > mostBytes) {
      nodes = null;
      if (task.number() == 0) {
        onDisk = new RoundsOnDisk(node, task);
        held.replayEdges(onDisk.edges);
      }
    }
  }

  /** Walks from every {@code shares}th node. */
  private void walk(Nodes held, int shares) throws IOException {
    Adjacency graph = held.link();
    NamedPairs pairs = new NamedPairs(held.names, out);
    Walker walker = new Walker(node, graph, pairs, task);
    for (int first = task.number(); first < graph.nodes(); first += BATCH * shares) {
      int end = Math.min(graph.nodes(), first + BATCH * shares);
      graph.prefetchSecondEdges(first, end, shares);
      for (int start = first; start < end; start += shares) {
        walker.walkFrom(start);
      }
    }
    pairs.flush();
  }
}
