package io.howdah.operator.graph;

import io.howdah.bytes.Span;
import java.io.IOException;

/** The edges of a graph in memory, in the form that a step needs. */
interface HeldGraph {
  void add(Span start, Span end) throws IOException;

  /** The most that it takes, at the moment when an array doubles. */
  long peakBytes();

  /** Gives edges that have the same result as those that were added. */
  void replayEdges(WalkSink out) throws IOException;

  /** Gives the step's pairs for every {@code shares}th node. */
  void giveShare(int share, int shares, WalkSink out) throws IOException;
}
