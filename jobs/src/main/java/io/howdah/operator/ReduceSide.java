package io.howdah.operator;

import io.howdah.block.EntrySink;
import java.io.IOException;

/** Takes buckets one after another. In a bucket, all of a lane comes before any of the next. */
public interface ReduceSide {
  /** Where the entries of a lane go. */
  EntrySink lane(Lane lane);

  default void endBucket() throws IOException {}

  /** Called once after the last bucket, even if there was none. */
  default void finish() throws IOException {}
}
