package io.howdah.operator.graph;

import io.howdah.bytes.Span;
import java.io.IOException;

/** Takes walks, of which an edge is one with the measure 1. A node is a packed field. */
@FunctionalInterface
interface WalkSink {
  void accept(Span start, Span end, long measure) throws IOException;

  /** Sends what was held back. */
  default void finish() throws IOException {}
}
