package io.howdah.csv;

import java.io.Serializable;

/** The lines from the start of a file up to some offset, none of which is a row. */
final class Preamble implements Serializable {
  private static final long serialVersionUID = 1L;

  final long end;
  final long titleLines;
  final long emptyLines;

  Preamble(long end, long titleLines, long emptyLines) {
    this.end = end;
    this.titleLines = titleLines;
    this.emptyLines = emptyLines;
  }

  Preamble endingAt(long offset) {
    return new Preamble(offset, titleLines, emptyLines);
  }
}
