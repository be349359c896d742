package io.howdah.operator.graph;

import java.io.IOException;

/**
 * Turns pairs of node numbers into rows, a batch at a time, so that their names are fetched
 * together.
 */
final class NamedPairs {
  private static final int BATCH = 128;

  private final Nodes nodes;
  private final Pairs pairs;
  private final int[] ends = new int[2 * BATCH];
  private final long[] measures = new long[BATCH];
  private int count;

  NamedPairs(Nodes nodes, Pairs pairs) {
    this.nodes = nodes;
    this.pairs = pairs;
  }

  void add(int start, int end, long measure) throws IOException {
    ends[2 * count] = start;
    ends[2 * count + 1] = end;
    measures[count++] = measure;
    if (count == BATCH) {
      flush();
    }
  }

  void flush() throws IOException {
    nodes.locate(ends, 2 * count);
    for (int i = 0; i < count; i++) {
      nodes.name(ends[2 * i], pairs.row(), Pairs.START);
      nodes.name(ends[2 * i + 1], pairs.row(), Pairs.END);
      pairs.emit(measures[i]);
    }
    count = 0;
  }
}
