package io.howdah.csv;

import io.howdah.batch.Batch;
import java.io.IOException;

/** A row does not end within {@link Batch#MOST_ROW_BYTES}. */
final class RowTooLongException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long offset;

  RowTooLongException(long offset) {
    super("The row at byte " + offset + " is too long");
    this.offset = offset;
  }

  long offset() {
    return offset;
  }
}
