package io.howdah.operator.graph;

import io.howdah.block.EntryTable;
import io.howdah.operator.Measure;
import io.howdah.operator.SpilledRows;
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
  private static final int BYTES_PER_NODE = EntryTable.OVERHEAD_BYTES;
  private static final int BYTES_PER_EDGE = 16;

  /** How many starting nodes have their neighbours' edges fetched together. */
  private static final int BATCH = 64;

  private final Edges edges;
  private final int share;
  private final Task task;
  private final long mostBytes;
  private final Row bare = new Row(Edges.BARE.width());
  private @Nullable Nodes nodes = new Nodes();
  private @Nullable SpilledRows spilled;

  GraphWalk(Edges edges, int share, Task task) {
    this.edges = edges;
    this.share = share;
    this.task = task;
    mostBytes = task.strategy().graphBytes();
  }

  /**
   * The most memory that so many rows take, given the bytes of their two columns: each may be an
   * edge both ways between two new nodes.
   */
  public static long bytesFor(long rows, long nameBytes) {
    return bytes(2 * rows, 2 * rows, nameBytes);
  }

  /** Where to send the left side's rows. */
  public RowSink edges(Task reader) {
    return edges.into(this::add, reader);
  }

  /** Gives the rows of this task's share. */
  public void walk(RowSink out) throws IOException {
    if (nodes != null) {
      walk(nodes, task.strategy().shares(), out);
    } else if (spilled != null) {
      task.counts().of(edges.step(), Measure.WALKED_ON_DISK).increment();
      new RoundsOnDisk(edges.ofBareRows(), spilled, task).walk(out);
    }
  }

  private static long bytes(long nodes, long edges, long nameBytes) {
    // The names lie in one array, which doubles as it grows.
    return nodes * BYTES_PER_NODE + edges * BYTES_PER_EDGE + 2 * nameBytes;
  }

  private void add(Row row, int start, int end) throws IOException {
    Nodes held = nodes;
    if (held == null) {
      spill(row, start, end);
      return;
    }
    held.mention(row, start);
    held.mention(row, end);
    if (bytes(held.names.count(), held.edges(), held.names.keyBytes()) > mostBytes) {
      giveUpHolding(held);
    }
  }

  private void giveUpHolding(Nodes held) throws IOException {
    nodes = null;
    if (share == 0) {
      spilled = new SpilledRows(Edges.BARE, task.scratch());
      held.replayEdges(spilled);
    }
  }

  private void spill(Row row, int start, int end) throws IOException {
    if (spilled != null) {
      bare.set(Pairs.START, row, start);
      bare.set(Pairs.END, row, end);
      spilled.accept(bare);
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
