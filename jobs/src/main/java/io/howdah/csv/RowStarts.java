package io.howdah.csv;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/**
 * Finds the first row at or after any offset, exactly as a scan from the file's start would.
 *
 * <p>A line either starts a row or lies inside a quoted value that is properly closed, or one with
 * an escaped line break. Both readings are tried. If both are possible and they disagree, they are
 * tried again from further back, and in the end from the first row, where there is no doubt.
 */
final class RowStarts {
  /** Opens a scanner with the file's grammar. */
  @FunctionalInterface
  interface Grammar {
    Scanner scan(LineBuffer lines);
  }

  private static final long NONE = -1;
  private static final int FIRST_STEP_BACK = 256;
  private static final int STEP_GROWTH = 16;
  private static final int LOOK_BYTES = 64 << 10;

  private final TextFile file;
  private final Grammar grammar;
  private final long firstRow;
  private final int longestValue;

  /**
   * @param longestValue how far ahead a closing quote can be
   */
  RowStarts(TextFile file, Grammar grammar, long firstRow, int longestValue) {
    this.file = file;
    this.grammar = grammar;
    this.firstRow = firstRow;
    this.longestValue = longestValue;
  }

  /** The offset of the first row from this one on, or of the end of the text. */
  long from(long offset) throws IOException {
    if (offset <= firstRow) {
      return firstRow;
    }
    long back = 0;
    while (offset - back > firstRow) {
      long start = agreedStart(offset - back, offset);
      if (start != NONE) {
        return start;
      }
      back = Math.max(FIRST_STEP_BACK, back * STEP_GROWTH);
    }
    try (Scanner scanner = grammar.scan(file.lines(firstRow))) {
      return scanTo(scanner, offset);
    }
  }

  private long agreedStart(long from, long target) throws IOException {
    long line = lineStart(from);
    if (line == NONE) {
      return NONE;
    }
    long outside = line >= target ? line : startIfOutsideValue(line, target);
    long inside = mayBeInsideValue(line) ? startIfInsideValue(line, target) : NONE;
    if (inside == NONE || outside == NONE) {
      return Math.max(inside, outside);
    }
    return inside == outside ? inside : NONE;
  }

  private long lineStart(long from) throws IOException {
    try (LineBuffer lines = file.lines(from - 1)) {
      lines.skipLine();
      return lines.offset();
    } catch (RowTooLongException e) {
      return NONE;
    }
  }

  private long startIfOutsideValue(long line, long target) throws IOException {
    try (Scanner scanner = grammar.scan(file.lines(line))) {
      return scanTo(scanner, target);
    } catch (RowTooLongException e) {
      return NONE;
    }
  }

  /** The quote opens a value; where nothing is quoted, it keeps the line from being a comment. */
  private long startIfInsideValue(long line, long target) throws IOException {
    InputStream opened =
        new SequenceInputStream(new ByteArrayInputStream(new byte[] {'"'}), file.open(line));
    try (Scanner scanner = grammar.scan(new LineBuffer(opened, line - 1))) {
      boolean closes = scanner.next() && scanner.count > 0;
      return closes ? scanTo(scanner, target) : NONE;
    } catch (RowTooLongException e) {
      return NONE;
    }
  }

  /** Rules out the second reading in a file without quotes, keeping little in memory. */
  private boolean mayBeInsideValue(long line) throws IOException {
    if (!file.settings().dialect().quoted()) {
      return file.settings().escape() != null;
    }
    byte[] bytes = new byte[LOOK_BYTES + Long.BYTES];
    try (InputStream in = file.open(line)) {
      for (int seen = 0, count = 0; count >= 0 && seen <= longestValue; seen += count) {
        count = in.read(bytes, 0, LOOK_BYTES);
        if (Search.quote(bytes, 0, count) < count) {
          return true;
        }
      }
    }
    return false;
  }

  private static long scanTo(Scanner scanner, long target) throws IOException {
    boolean more = true;
    while (more && scanner.nextOffset() < target) {
      more = scanner.next();
    }
    return scanner.nextOffset();
  }
}
