package io.howdah.block;

import java.io.IOException;

/** Holds entries until it has seen them all, then gives out fewer or in another order. */
public interface Collector extends EntrySink {
  /** The memory in use. */
  long bytes();

  /** Gives out the result and starts afresh. */
  void drainTo(EntrySink out) throws IOException;
}
