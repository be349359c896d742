package io.howdah.csv;

import io.howdah.batch.TextVector;
import io.howdah.bytes.Span;
import io.howdah.error.BadValueException;

/** Makes a row of a line. */
@FunctionalInterface
public interface LineParser {
  /**
   * Sets one row of every vector.
   *
   * @param line UTF-8 that is not blank, without the line break that follows it in its buffer. Its
   *     bytes stay in place for as long as the batch does.
   * @throws BadValueException to make the row a bad one
   */
  void parse(Span line, TextVector[] vectors, int row);

  /**
   * Does the same for a line whose end is not known yet, if parsing finds that, and gives the index
   * of its line break. Otherwise, and for any bad line, it gives -1. The text may be no UTF-8.
   */
  default int parseToLineBreak(byte[] lines, int start, TextVector[] vectors, int row) {
    return -1;
  }
}
