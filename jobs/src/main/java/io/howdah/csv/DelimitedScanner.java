package io.howdah.csv;

import io.howdah.batch.TextVector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Scans RFC 4180 with any separator. A quote opens a value only at the start of a field. When that
 * value is not properly closed, the record ends with the line on which it opened, so one stray
 * quote costs one row and not all the rows up to the next quote.
 */
final class DelimitedScanner extends Scanner {
  private final byte[] separator;
  private final byte separatorStart;
  private final long separatorPattern;
  private final int quote;
  private final boolean spaced;
  private final @Nullable Escape escape;

  private boolean escapes;
  private boolean metQuotes;

  /**
   * @param spaced whether spaces after a separator belong to it
   */
  DelimitedScanner(LineBuffer lines, ReadSettings settings, Separator separator, boolean spaced) {
    super(lines, settings);
    this.separator = separator.bytes();
    this.spaced = spaced;
    escape = settings.escape();
    separatorStart = this.separator[0];
    separatorPattern = Bytes.repeat(separatorStart);
    quote = settings.dialect().quoted() ? '"' : Search.NO_BYTE;
  }

  @Override
  int split(byte[] bytes, int from) {
    escapes = false;
    int start = from;
    while (true) {
      int end;
      if (bytes[start] == quote) {
        metQuotes = true;
        end =
            1
                + (escape == null
                    ? closingQuote(bytes, start + 1)
                    : closingQuote(bytes, start + 1, escape));
        if (end > lines.limit() || !endsField(bytes, end)) {
          return giveUp(bytes, start, end);
        }
        add(start + 1, end - 1);
      } else {
        end = unquotedEnd(bytes, start);
        add(start, end);
      }
      if (bytes[end] != separatorStart) {
        return end;
      }
      start = spaced ? Search.afterSpaces(bytes, end + separator.length) : end + separator.length;
    }
  }

  @Override
  void copy(int field, TextVector vector, int row) {
    if (escapes && isQuoted(field)) {
      copyUnescaped(field, vector, row);
    } else {
      super.copy(field, vector, row);
    }
  }

  @Override
  boolean isQuoted(int field) {
    return starts[field] > textStart() && lines.bytes()[starts[field] - 1] == '"';
  }

  @Override
  boolean mayHaveJoinedLines() {
    return metQuotes;
  }

  private int unquotedEnd(byte[] bytes, int start) {
    int end = Search.byteOrLineBreak(bytes, start, separatorPattern);
    while (separator.length > 1 && !endsField(bytes, end)) {
      end = Search.byteOrLineBreak(bytes, end + 1, separatorPattern);
    }
    return end;
  }

  private boolean endsField(byte[] bytes, int at) {
    return bytes[at] == separatorStart
        ? separator.length == 1 || Search.startsWith(bytes, at, separator)
        : Search.isLineBreak(bytes[at]);
  }

  /** The first quote that is not doubled, or a place at or after the buffer's limit. */
  private int closingQuote(byte[] bytes, int from) {
    int limit = lines.limit();
    int at = Search.quote(bytes, from, limit);
    while (at < limit && bytes[at + 1] == '"') {
      escapes = true;
      at = Search.quote(bytes, at + 2, limit);
    }
    return at;
  }

  /** The same, passing escaped quotes too. */
  private int closingQuote(byte[] bytes, int from, Escape escape) {
    escapes = true;
    int limit = lines.limit();
    int at = Search.quote(bytes, from, limit);
    while (at < limit) {
      boolean escaped = escape.covers(bytes, from, at);
      if (!escaped && bytes[at + 1] != '"') {
        break;
      }
      at = Search.quote(bytes, at + (escaped ? 1 : 2), limit);
    }
    return at;
  }

  private int giveUp(byte[] bytes, int opening, int afterClosing) {
    if (afterClosing > lines.limit() && !lines.isDrained()) {
      return INCOMPLETE;
    }
    int lineEnd = Search.lineBreak(bytes, opening);
    kind = afterClosing > lineEnd ? Kind.UNCLOSED_QUOTE : Kind.TEXT_AFTER_QUOTE;
    return lineEnd;
  }

  /** Copies aside, so that the record keeps its text in case it is rejected. */
  private void copyUnescaped(int field, TextVector vector, int row) {
    ByteSink unescaped = vector.own();
    int first = unescaped.size();
    if (escape == null) {
      undouble(lines.bytes(), starts[field], ends[field], unescaped);
    } else {
      escape.decodeQuoted(lines.bytes(), starts[field], ends[field], unescaped);
    }
    vector.setWritten(row, first);
  }

  private static void undouble(byte[] bytes, int start, int end, ByteSink unescaped) {
    int at = start;
    while (at < end) {
      int through = Math.min(end, Search.quote(bytes, at, end) + 1);
      unescaped.put(bytes, at, through - at);
      at = through + 1;
    }
  }
}
