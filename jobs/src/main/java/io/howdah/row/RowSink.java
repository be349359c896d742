package io.howdah.row;

import java.io.IOException;

/** Takes rows one after another. */
@FunctionalInterface
public interface RowSink {
  void accept(Row row) throws IOException;
}
