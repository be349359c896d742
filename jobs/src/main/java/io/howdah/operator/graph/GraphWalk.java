package io.howdah.operator.graph;

import io.howdah.block.EntryTable;
import io.howdah.operator.Measure;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.step.Closure;
import io.howdah.step.Walk;
import java.io.IOException;
import java.util.Arrays;

/**
 * Hops or closure over a graph that one task holds whole. Tasks share the work by starting node.
 */
public final class GraphWalk {
  /** The most memory that an edge takes, beyond its names, if both its nodes are new. */
  private static final int BYTES_PER_EDGE = 2 * EntryTable.OVERHEAD_BYTES + 32;

  private final Edges edges;
  private final Nodes nodes = new Nodes();
  private int[] ends = new int[16];
  private int edgeCount;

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
    return edges.into(this::add, task);
  }

  /** Gives the rows that start at every {@code shares}th node. */
  public void walk(int share, int shares, RowSink out, Task task) throws IOException {
    Walker walker = new Walker(new Adjacency(nodes.count(), ends, edgeCount), out, task);
    ends = new int[0];
    for (int start = share; start < nodes.count(); start += shares) {
      walker.walkFrom(start);
    }
  }

  private void add(Row row, int start, int end) {
    if (2 * edgeCount == ends.length) {
      ends = Arrays.copyOf(ends, ends.length * 2);
    }
    ends[2 * edgeCount] = nodes.number(row, start);
    ends[2 * edgeCount + 1] = nodes.number(row, end);
    edgeCount++;
  }

  private final class Walker {
    private static final int EDGES_BETWEEN_PROGRESS = 1 << 22;

    private final Walk step = edges.step();
    private final Adjacency graph;
    private final Pairs pairs;
    private final Task task;
    private Reached reached;
    private Reached spare;
    private long emitted;
    private long edgesFollowed;

    Walker(Adjacency graph, RowSink out, Task task) {
      this.graph = graph;
      this.task = task;
      pairs = new Pairs(edges, out);
      int[] positions = new int[nodes.count()];
      reached = new Reached(positions);
      spare = new Reached(positions);
    }

    void walkFrom(int start) throws IOException {
      reached.clear();
      reached.addIfNew(start, step instanceof Closure ? 0 : 1);
      if (step instanceof Closure) {
        searchBreadthFirst(start);
        emitReached(start);
        ((Closure) step).checkRows(emitted);
      } else {
        for (int hop = 0; hop < step.rounds(); hop++) {
          hop();
        }
        emitReached(start);
      }
      if (edgesFollowed > EDGES_BETWEEN_PROGRESS) {
        edgesFollowed = 0;
        task.scratch().progress();
      }
    }

    private void hop() {
      Reached next = spare;
      next.clear();
      for (int i = 0; i < reached.size(); i++) {
        int node = reached.node(i);
        for (int edge = graph.firstEdge(node);
            edge < graph.lastEdge(node);
            edge++, edgesFollowed++) {
          next.addWalks(graph.target(edge), reached.measure(i));
        }
      }
      spare = reached;
      reached = next;
    }

    private void searchBreadthFirst(int start) {
      boolean returns = false;
      for (int i = 0; i < reached.size(); i++) {
        int node = reached.node(i);
        for (int edge = graph.firstEdge(node);
            edge < graph.lastEdge(node);
            edge++, edgesFollowed++) {
          returns |= graph.target(edge) == start;
          reached.addIfNew(graph.target(edge), reached.measure(i) + 1);
        }
      }
      if (returns) {
        task.counts().of(step, Measure.NODES_ON_CYCLES).increment();
      }
    }

    private void emitReached(int start) throws IOException {
      nodes.name(start, pairs.row(), Pairs.START);
      for (int i = 0; i < reached.size(); i++) {
        int end = reached.node(i);
        if (end != start && !(step.excludeLinked() && graph.linked(start, end))) {
          nodes.name(end, pairs.row(), Pairs.END);
          pairs.emit(reached.measure(i));
          emitted++;
        }
      }
    }
  }
}
