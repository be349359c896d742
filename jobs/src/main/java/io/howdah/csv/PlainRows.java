package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.batch.TextVector;

/**
 * Takes runs of the rows that need no judging, which are nearly all, and gives them a column at a
 * time. Any other record ends the run, and is left to the scanner.
 */
final class PlainRows {
  /** A run's text and index then stay in the processor's nearest cache. */
  private static final int MOST_FIELDS = 2 << 10;

  private static final byte BYTE_ORDER_MARK_START = Scanner.BYTE_ORDER_MARK[0];

  private final LineBuffer lines;
  private final FieldIndex index;
  private final RepeatedHeader header;
  private final NullMarkers nulls;
  private final int width;
  private final int quote;
  private final int commentStart;

  /** Where each row of the run starts, and then the record after it. */
  private final int[] starts;

  private int count;
  private int mostRows;
  private int startsBefore;
  private boolean interrupted;

  /** For rows of so many fields, with a separator of one byte. */
  PlainRows(
      LineBuffer lines,
      ReadSettings settings,
      byte separator,
      int width,
      RepeatedHeader header,
      NullMarkers nulls) {
    this.lines = lines;
    this.width = width;
    this.header = header;
    this.nulls = nulls;
    index = new FieldIndex(separator, settings, MOST_FIELDS + width);
    starts = new int[MOST_FIELDS / width + 2];
    quote = settings.dialect().quoted() ? '"' : Search.NO_BYTE;
    commentStart =
        settings.comment().isEmpty() ? Search.NO_BYTE : settings.comment().getBytes(UTF_8)[0];
  }

  /** Moves past at most so many rows of the window that start before an offset, and counts them. */
  int take(int most, long end) {
    mostRows = Math.min(most, starts.length - 1);
    startsBefore = lines.indexBefore(end);
    count = 0;
    interrupted = false;
    starts[0] = lines.position();
    index.reset(starts[0]);
    for (int block = starts[0]; wantsMore(); block += FieldIndex.BLOCK_BYTES) {
      index.addBlock(lines.bytes(), block);
      endRows(block);
      interrupted |= wantsMore() && (index.stopped || !index.hasRoom());
    }
    lines.moveTo(starts[count]);
    return count;
  }

  /** Whether the last run ended at a record that is not plain. */
  boolean wasInterrupted() {
    return interrupted;
  }

  boolean metQuotes() {
    return index.metQuotes;
  }

  /** Points a vector's rows, from one on, at a field of the last run. */
  void copy(int field, TextVector vector, int firstRow) {
    byte[] bytes = lines.bytes();
    int[] ends = index.ends;
    for (int row = 0, at = field; row < count; row++, at += width) {
      int start = field == 0 ? starts[row] : ends[at - 1] + 1;
      int quotes = bytes[start] == quote ? 1 : 0;
      int length = ends[at] - start - 2 * quotes;
      boolean isNull = nulls.isNull(bytes, start + quotes, length, quotes > 0);
      vector.set(firstRow + row, bytes, start + quotes, isNull ? TextVector.NULL : length);
    }
  }

  void notePlaces(RowPlaces places, int firstRow) {
    for (int row = 0; row < count; row++) {
      int end = index.ends[(row + 1) * width - 1];
      places.note(firstRow + row, lines.offsetOf(starts[row]), starts[row], end);
    }
  }

  private boolean wantsMore() {
    return !interrupted && count < mostRows && starts[count] < startsBefore;
  }

  private void endRows(int block) {
    byte[] bytes = lines.bytes();
    for (long rest = index.lineBreaks; rest != 0 && wantsMore(); rest &= rest - 1) {
      int end = block + Long.numberOfTrailingZeros(rest);
      if (isPlain(bytes, starts[count], end)) {
        starts[++count] = Search.afterLineBreak(bytes, end);
      } else {
        interrupted = true;
      }
    }
  }

  private boolean isPlain(byte[] bytes, int start, int end) {
    int[] ends = index.ends;
    int first = count * width;
    return first + width <= index.count
        && ends[first + width - 1] == end
        && end - start >= width
        && bytes[start] != commentStart
        && bytes[start] != BYTE_ORDER_MARK_START
        && !(mayBeName(bytes, start, ends[first])
            && width > 1
            && mayBeName(bytes, ends[first] + 1, ends[first + 1]))
        && (index.isAscii() || lines.isUtf8(start, end));
  }

  private boolean mayBeName(byte[] bytes, int start, int end) {
    int quotes = bytes[start] == quote ? 1 : 0;
    int length = end - start - 2 * quotes;
    return length == 0 || header.mayBeName(bytes[start + quotes], length);
  }
}
