package io.howdah.exchange;

import io.howdah.block.EntrySink;
import java.io.Closeable;
import java.io.IOException;

/** Takes buckets one after another. In a bucket, all of a lane comes before any of the next. */
public interface ReduceSide {
  /** Where the entries of a lane go. */
  EntrySink lane(Lane lane);

  default void endBucket() throws IOException {}

  /** Called once after the last bucket, even if there was none. */
  default void finish() throws IOException {}

  /** The same, with more to do when it has finished. */
  default ReduceSide then(Closeable rest) {
    ReduceSide first = this;
    return new ReduceSide() {
      @Override
      public EntrySink lane(Lane lane) {
        return first.lane(lane);
      }

      @Override
      public void endBucket() throws IOException {
        first.endBucket();
      }

      @Override
      public void finish() throws IOException {
        first.finish();
        rest.close();
      }
    };
  }
}
