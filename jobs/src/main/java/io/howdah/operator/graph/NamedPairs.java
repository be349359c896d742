package io.howdah.operator.graph;

import io.howdah.block.Numbering;
import java.io.IOException;

/**
 * Turns pairs of node numbers into rows, a batch at a time, so that their names are fetched
 * together.
 */
final class NamedPairs {
  private static final int BATCH = 128;

  private final Numbering names;
  private final Pairs pairs;
  private final int[] ends = new int[2 * BATCH];
  private final long[] measures = new long[BATCH];
  private int count;

  NamedPairs(Numbering names, Pairs pairs) {
    this.names = names;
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
    names.locate(ends, 2 * count);
    for (int i = 0; i < count; i++) {
      names.located(ends[2 * i]).keyInto(pairs.row(), Pairs.START);
      names.located(ends[2 * i + 1]).keyInto(pairs.row(), Pairs.END);
      pairs.emit(measures[i]);
    }
    count = 0;
  }
}
