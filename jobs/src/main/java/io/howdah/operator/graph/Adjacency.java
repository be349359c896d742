package io.howdah.operator.graph;

import java.util.Arrays;

/** The distinct edges of a graph, as each node's targets lying together in one array, sorted. */
final class Adjacency {
  private static final int MOST_PREFETCHED = 8;

  private final int[] starts;
  private final int[] targets;

  @SuppressWarnings(
      "UnusedVariable") // Storing what was prefetched keeps the compiler from skipping it.
  private int prefetched;

  /** The ends are each edge's start and end in turn. */
  Adjacency(int nodes, int[] ends, int edges) {
    starts = new int[nodes + 1];
    // One more, so that a prefetch may read at the start of a last node with no edges.
    targets = new int[edges + 1];
    for (int edge = 0; edge < edges; edge++) {
      starts[ends[2 * edge]]++;
    }
    for (int node = 0; node < nodes; node++) {
      starts[node + 1] += starts[node];
    }
    for (int edge = 0; edge < edges; edge++) {
      targets[--starts[ends[2 * edge]]] = ends[2 * edge + 1];
    }
    dropRepeats(nodes);
  }

  int nodes() {
    return starts.length - 1;
  }

  /**
   * Brings into the cache the edges that leave the first targets of every {@code step}th node in a
   * range.
   */
  void prefetchSecondEdges(int first, int end, int step) {
    int sum = 0;
    for (int node = first; node < end; node += step) {
      int last = Math.min(lastEdge(node), firstEdge(node) + MOST_PREFETCHED);
      for (int edge = firstEdge(node); edge < last; edge++) {
        sum += targets[starts[targets[edge]]];
      }
    }
    prefetched = sum;
  }

  int firstEdge(int node) {
    return starts[node];
  }

  /** Exclusive. */
  int lastEdge(int node) {
    return starts[node + 1];
  }

  int target(int edge) {
    return targets[edge];
  }

  boolean linked(int from, int to) {
    return Arrays.binarySearch(targets, firstEdge(from), lastEdge(from), to) >= 0;
  }

  private void dropRepeats(int nodes) {
    int kept = 0;
    for (int node = 0; node < nodes; node++) {
      int first = starts[node];
      starts[node] = kept;
      kept = keepDistinct(first, starts[node + 1], kept);
    }
    starts[nodes] = kept;
  }

  private int keepDistinct(int first, int last, int target) {
    Arrays.sort(targets, first, last);
    int kept = target;
    for (int edge = first; edge < last; edge++) {
      if (kept == target || targets[kept - 1] != targets[edge]) {
        targets[kept++] = targets[edge];
      }
    }
    return kept;
  }
}
