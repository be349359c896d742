package io.howdah.operator.graph;

import java.util.Arrays;

/**
 * Nodes in the order in which they were reached, each with a measure. Clearing it costs nothing.
 */
final class Reached {
  /** Up to this many, searching the list is quicker than one cache miss in the positions. */
  private static final int FEW = 16;

  /** A node's position counts only if the node is found there, so stale ones need no clearing. */
  private final int[] positions;

  private int[] nodes = new int[FEW];
  private long[] measures = new long[FEW];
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

  void addIfNew(int node, long measure) {
    if (positionOf(node) < 0) {
      append(node, measure);
    }
  }

  void addWalks(int node, long walks) {
    int position = positionOf(node);
    if (position < 0) {
      append(node, walks);
    } else {
      measures[position] = Walks.add(measures[position], walks);
    }
  }

  private int positionOf(int node) {
    if (size > FEW) {
      int position = positions[node];
      return position < size && nodes[position] == node ? position : -1;
    }
    int position = size - 1;
    while (position >= 0 && nodes[position] != node) {
      position--;
    }
    return position;
  }

  private void append(int node, long measure) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, size * 2);
      measures = Arrays.copyOf(measures, size * 2);
    }
    nodes[size] = node;
    measures[size] = measure;
    for (int position = size == FEW ? 0 : size; size >= FEW && position <= size; position++) {
      positions[nodes[position]] = position;
    }
    size++;
  }
}
