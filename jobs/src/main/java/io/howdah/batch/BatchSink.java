package io.howdah.batch;

import java.io.IOException;

/** Takes batches. */
@FunctionalInterface
public interface BatchSink {
  void accept(Batch batch) throws IOException;

  /** Where to send batches so that this gets some of their columns, in another order. */
  default BatchSink taking(int[] positions) {
    Vector[] columns = new Vector[positions.length];
    return batch -> {
      for (int i = 0; i < positions.length; i++) {
        columns[i] = batch.column(positions[i]);
      }
      accept(batch.with(columns));
    };
  }
}
