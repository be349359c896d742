package io.howdah.exchange;

import io.howdah.block.EntrySink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes buckets one after another. In a bucket, all of a lane comes before any of the next. */
public interface ReduceSide {
  /** Where the entries of a lane go. */
  EntrySink lane(Lane lane);

  /**
   * In a task that is its own reducer, once all that is held has come: where the streamed side's
   * batches can go without being packed, or null.
   */
  default @Nullable MapSide streamedInPlace() {
    return null;
  }

  default void endBucket() throws IOException {}

  /** Called once after the last bucket, even if there was none. */
  default void finish() throws IOException {}
}
