package io.howdah.operator.graph;

import java.util.Arrays;

/**
 * Nodes in the order in which they were reached, each with a measure. Clearing it costs nothing.
 */
final class Reached {
  /** A node's position counts only if the node is found there, so stale ones need no clearing. */
  private final int[] positions;

  private int[] nodes = new int[16];
  private long[] measures = new long[16];
  private int size;

  /** Sets that are never added to by turns may share the positions, one for each node. */
  Reached(int[] positions) {
    this.positions = positions;
  }

  int size() {
    return size;
  }

  int node(int position) {
    return nodes[position];
  }

  long measure(int position) {
    return measures[position];
  }

  void clear() {
    size = 0;
  }

  /** Adds the node unless it is here, and says whether it was new. */
  boolean addIfNew(int node, long measure) {
    int position = positions[node];
    if (position < size && nodes[position] == node) {
      return false;
    }
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, size * 2);
      measures = Arrays.copyOf(measures, size * 2);
    }
    positions[node] = size;
    nodes[size] = node;
    measures[size++] = measure;
    return true;
  }

  void addWalks(int node, long walks) {
    if (!addIfNew(node, walks)) {
      measures[positions[node]] = Pairs.addWalks(measures[positions[node]], walks);
    }
  }
}
