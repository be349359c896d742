package io.howdah.operator.graph;

import io.howdah.block.Scratch;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;

/** Finds the pairs that start at one node after another. */
final class Walker {
  private static final int EDGES_BETWEEN_PROGRESS = 1 << 22;

  private final WalkNode walk;
  private final Adjacency graph;
  private final NamedPairs pairs;
  private final Scratch scratch;
  private final Counter onCycles;
  private Reached reached;
  private Reached spare;
  private long emitted;
  private long edgesFollowed;

  Walker(WalkNode walk, Adjacency graph, NamedPairs pairs, Task task) {
    this.walk = walk;
    this.graph = graph;
    this.pairs = pairs;
    scratch = task.scratch();
    onCycles = task.counter(walk, Measure.NODES_ON_CYCLES);
    int[] positions = new int[graph.nodes()];
    reached = new Reached(positions);
    spare = new Reached(positions);
  }

  void walkFrom(int start) throws IOException {
    reached.clear();
    if (walk.graph.isClosure()) {
      searchBreadthFirst(start);
    } else {
      reached.addWalks(start, 1);
      for (int hop = 0; hop < walk.graph.hops; hop++) {
        hop();
      }
    }
    emitReached(start);
    walk.step().checkNotTooMany(emitted);
    if (edgesFollowed > EDGES_BETWEEN_PROGRESS) {
      edgesFollowed = 0;
      scratch.progress();
    }
  }

  private void hop() {
    Reached next = spare;
    next.clear();
    for (int i = 0; i < reached.size(); i++) {
      int node = reached.node(i);
      for (int edge = graph.firstEdge(node); edge < graph.lastEdge(node); edge++, edgesFollowed++) {
        next.addWalks(graph.target(edge), reached.measure(i));
      }
    }
    spare = reached;
    reached = next;
  }

  private void searchBreadthFirst(int start) {
    boolean returns = false;
    reached.addIfNew(start, 0);
    for (int i = 0; i < reached.size(); i++) {
      int node = reached.node(i);
      for (int edge = graph.firstEdge(node); edge < graph.lastEdge(node); edge++, edgesFollowed++) {
        returns |= graph.target(edge) == start;
        reached.addIfNew(graph.target(edge), reached.measure(i) + 1);
      }
    }
    onCycles.add(returns ? 1 : 0);
  }

  private void emitReached(int start) throws IOException {
    for (int i = 0; i < reached.size(); i++) {
      int end = reached.node(i);
      if (end != start && !(walk.graph.excludeLinked && graph.linked(start, end))) {
        pairs.add(start, end, reached.measure(i));
        emitted++;
      }
    }
  }
}
