package io.howdah.operator.graph;

import io.howdah.block.EntrySink;
import io.howdah.block.EntryTable;
import io.howdah.bytes.Span;
import io.howdah.exchange.Lane;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.GraphNode;
import io.howdah.operator.Task;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A step on a graph that each task holds whole. Tasks share the work by node.
 *
 * <p>Every task reads the same edges against the same limit, so all agree if the graph outgrows it.
 * The first then runs the rounds on disk, and the others have nothing to do.
 */
final class GraphInMemory implements ReduceSide {
  /** What an edge usually takes at most, beyond its names, if both its nodes are new. */
  private static final int BYTES_PER_EDGE = 2 * EntryTable.OVERHEAD_BYTES + 32;

  private final GraphNode node;
  private final WalkSink out;
  private final Task task;
  private final long mostBytes;

  /** Null once it has outgrown memory. */
  private @Nullable HeldGraph graph;

  /** Takes over from the graph, in the first task only. */
  private @Nullable RoundsOnDisk onDisk;

  GraphInMemory(GraphNode node, HeldGraph graph, WalkSink out, Task task) {
    this.node = node;
    this.graph = graph;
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

  @Override
  public void finish() throws IOException {
    if (graph != null) {
      graph.giveShare(task.number(), task.strategy().shares(), out);
    } else if (onDisk != null) {
      onDisk.walk(out);
    }
  }

  private void add(Span start, Span end, long measure) throws IOException {
    if (graph != null) {
      hold(graph, start, end);
    } else if (onDisk != null) {
      onDisk.edges.accept(start, end, measure);
    }
  }

  private void hold(HeldGraph held, Span start, Span end) throws IOException {
    held.add(start, end);
    if (held.peakBytes() > mostBytes) {
      graph = null;
      if (task.number() == 0) {
        onDisk = new RoundsOnDisk(node, task);
        held.replayEdges(onDisk.edges);
      }
    }
  }
}
