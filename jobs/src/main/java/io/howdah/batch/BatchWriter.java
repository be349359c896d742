package io.howdah.batch;

import java.io.Closeable;
import java.io.IOException;

/** Writes one file. */
public interface BatchWriter extends BatchSink, Closeable {
  /** A writer whose batches pass through a sink that leads to this one. */
  default BatchWriter behind(BatchSink front) {
    return new BatchWriter() {
      @Override
      public void accept(Batch batch) throws IOException {
        front.accept(batch);
      }

      @Override
      public void close() throws IOException {
        BatchWriter.this.close();
      }
    };
  }
}
