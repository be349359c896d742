package io.howdah.block;

import io.howdah.bytes.ByteSink;

/** Makes one value of two that share a key. The order in which values meet must not matter. */
@FunctionalInterface
public interface Merger {
  /** For entries whose key says it all. */
  Merger KEEP_FIRST = (kept, arrived, merged) -> false;

  /** Writes the new value and returns true, or returns false to leave the kept one. */
  boolean merge(Entry kept, Entry arrived, ByteSink merged);
}
