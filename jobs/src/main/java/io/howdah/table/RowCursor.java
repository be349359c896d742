package io.howdah.table;

import io.howdah.error.BadValueException;
import io.howdah.row.Row;
import java.io.Closeable;
import java.io.IOException;

/** Reads the rows of one slice, in the column order of its table. */
public interface RowCursor extends Closeable {
  /** Moves to the next good row; false at the end. */
  boolean next() throws IOException;

  /** The current row. Columns that were not asked for may hold anything. */
  Row row();

  /** Treats the current row as a bad row: sets it aside, or fails with its place. */
  void reject(BadValueException problem) throws IOException;

  /** How many of the slice's bytes, as stored, the rows so far have used. */
  long bytesRead();

  /** The empty lines skipped so far. */
  default long emptyLines() {
    return 0;
  }

  /** The title, comment and {@code skip} lines passed so far. */
  default long titleLines() {
    return 0;
  }

  /** The lines that {@code skip-last} takes; a file's first slice counts them. */
  default long trailerLines() {
    return 0;
  }

  /** The rows so far that {@code ragged} filled up with nulls. */
  default long paddedRows() {
    return 0;
  }

  /** The rows so far from which {@code ragged} dropped fields. */
  default long truncatedRows() {
    return 0;
  }
}
