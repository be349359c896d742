package io.howdah.operator;

import io.howdah.row.RowSink;
import java.io.IOException;

/** Takes the rows of one feed in one task. */
@FunctionalInterface
public interface MapSide extends RowSink {
  /** Sends what was held back. */
  default void finish() throws IOException {}
}
