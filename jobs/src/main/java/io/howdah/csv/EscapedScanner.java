package io.howdah.csv;

import io.howdah.batch.TextVector;
import io.howdah.bytes.Bytes;

/** Scans text without quoting, in which an escaped separator or line break is part of its value. */
final class EscapedScanner extends Scanner {
  private final byte[] separator;
  private final long separatorPattern;
  private final boolean spaced;
  private final Escape escape;

  private final boolean joinsLines;
  private boolean joinedLines;

  EscapedScanner(
      LineBuffer lines, ReadSettings settings, Separator separator, boolean spaced, Escape escape) {
    super(lines, settings);
    this.separator = separator.bytes();
    this.spaced = spaced;
    this.escape = escape;
    joinsLines = !settings.readsAsHive();
    separatorPattern = Bytes.repeat(this.separator[0]);
  }

  @Override
  int split(byte[] bytes, int from) {

    int start = from;
    while (true) {
      int end = fieldEnd(bytes, start);
      if (end == INCOMPLETE) {
        return INCOMPLETE;
      }
      add(start, end);
      if (Search.isLineBreak(bytes[end])) {
        return end;
      }
      start = spaced ? Search.afterSpaces(bytes, end + separator.length) : end + separator.length;
    }
  }

  @Override
  void copy(int field, TextVector vector, int row) {
    if (!escape.occursIn(lines.bytes(), starts[field], ends[field])) {
      super.copy(field, vector, row);
      return;
    }
    int first = vector.own().size();
    escape.decodeBare(lines.bytes(), starts[field], ends[field], vector.own());
    vector.setWritten(row, first);
  }

  @Override
  boolean mayHaveJoinedLines() {
    return joinedLines;
  }

  private int fieldEnd(byte[] bytes, int start) {
    int from = start;
    while (true) {
      int at = Search.byteOrLineBreak(bytes, from, separatorPattern);
      boolean lineBreak = Search.isLineBreak(bytes[at]);
      if (lineBreak && !joinsLines) {
        return at;
      }
      if ((lineBreak || Search.startsWith(bytes, at, separator))
          && !escape.covers(bytes, start, at)) {
        return at;
      }
      joinedLines |= lineBreak;
      from = lineBreak ? Search.afterLineBreak(bytes, at) : at + 1;
      if (from == lines.limit()) {
        // At the very end of the text, the escape has nothing to join and is itself.
        return lines.isDrained() ? at : INCOMPLETE;
      }
    }
  }
}
