package io.howdah.text;

import io.howdah.row.ByteSink;
import io.howdah.row.Bytes;
import io.howdah.row.Row;

/** Scans text without quoting, in which an escaped separator or line break is part of its value. */
final class EscapedScanner extends Scanner {
  private final byte[] separator;
  private final long separatorPattern;
  private final boolean spaced;
  private final Escape escape;
  private final ByteSink unescaped = new ByteSink();
  private boolean joinedLines;

  EscapedScanner(
      LineBuffer lines, ReadSettings settings, Separator separator, boolean spaced, Escape escape) {
    super(lines, settings);
    this.separator = separator.bytes();
    this.spaced = spaced;
    this.escape = escape;
    separatorPattern = Bytes.repeat(this.separator[0]);
  }

  @Override
  int split(byte[] bytes, int from) {
    unescaped.clear();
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
  void copy(int field, Row row, int column) {
    if (!escape.occursIn(lines.bytes(), starts[field], ends[field])) {
      super.copy(field, row, column);
      return;
    }
    int first = unescaped.size();
    escape.decodeBare(lines.bytes(), starts[field], ends[field], unescaped);
    row.set(column, unescaped.buffer(), first, unescaped.size() - first);
  }

  @Override
  boolean hasEscapes() {
    return true;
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
