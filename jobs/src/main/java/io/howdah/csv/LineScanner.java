package io.howdah.csv;

import io.howdah.bytes.Span;

/** Takes each whole line as a record of one field. */
final class LineScanner extends Scanner {
  /** Finds the break of the line that starts at an index. */
  @FunctionalInterface
  interface Ending {
    int of(byte[] bytes, int from);
  }

  private final Ending ending;

  LineScanner(LineBuffer lines, ReadSettings settings, Ending ending) {
    super(lines, settings);
    this.ending = ending;
  }

  @Override
  int split(byte[] bytes, int from) {
    int end = ending.of(bytes, from);
    add(from, end);
    return end;
  }

  /** Points a span at the current line. */
  Span line(Span into) {
    return into.set(lines.bytes(), textStart(), textEnd() - textStart());
  }
}
