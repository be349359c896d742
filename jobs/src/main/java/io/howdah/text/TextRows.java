package io.howdah.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;

import io.howdah.error.BadValueException;
import io.howdah.error.RunException;
import io.howdah.option.Scalar;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rows that start in one byte range of a file, and judges each record. */
public final class TextRows implements Closeable {
  /** Decides what becomes of a bad row, which is the reader's current one. */
  @FunctionalInterface
  public interface BadRows {
    void accept(BadValueException fault) throws IOException;
  }

  /** The end of a range that takes all the rest of the text. */
  public static final long TO_THE_END = Long.MAX_VALUE;

  private final TextFile file;
  private final ReadSettings settings;
  private final TextLayout layout;
  private final int width;
  private final RowStarts rowStarts;
  private final Scanner scanner;
  private final HeaderEcho header;
  private final byte @Nullable [] nullMarker;
  private final long end;
  private long emptyLines;
  private long titleLines;

  /**
   * @param columns the file's own, in its order
   * @param longestValue {@link Row#MOST_BYTES}, or less to find the first row sooner, at the risk
   *     of taking the lines of a longer quoted value for rows
   */
  public TextRows(
      TextFile file,
      TextLayout layout,
      List<String> columns,
      long start,
      long end,
      int longestValue)
      throws IOException {
    this.file = file;
    this.layout = layout;
    this.end = end;
    settings = file.settings();
    width = columns.size();
    header = new HeaderEcho(settings.hasHeader() && !settings.isRecorded() ? columns : emptyList());
    String marker = settings.dialect().nullMarker();
    nullMarker = marker == null ? null : marker.getBytes(UTF_8);
    if (start == 0) {
      emptyLines = layout.preamble.emptyLines;
      titleLines = layout.preamble.titleLines;
    }
    RowStarts.Grammar grammar = grammar(settings, layout, columns);
    rowStarts = new RowStarts(file, grammar, layout.preamble.end, longestValue);
    try {
      scanner = grammar.scan(file.lines(rowStarts.from(start)));
    } catch (RowTooLongException e) {
      throw file.tooLong(e, layout.separator);
    }
  }

  /** Moves to the next good row; false at the end of the range. */
  public boolean next(BadRows badRows) throws IOException {
    try {
      while (scanner.nextOffset() < end && scanner.next()) {
        if (isPlainRow() || admits(badRows)) {
          return true;
        }
      }
      verifyEnd();
      return false;
    } catch (RowTooLongException e) {
      throw file.tooLong(e, layout.separator);
    }
  }

  /** Points each of the row's columns at the matching field of the current row. */
  public void copy(int[] fields, Row row, int[] columns) {
    if (nullMarker == null && scanner.count >= width && !scanner.hasEscapes()) {
      scanner.copyWithEmptyAsNull(fields, row, columns);
      return;
    }
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] >= scanner.count || isNull(fields[i])) {
        row.setNull(columns[i]);
      } else {
        scanner.copy(fields[i], row, columns[i]);
      }
    }
  }

  /** Where the current row starts in the text. */
  public long offset() {
    return scanner.offset();
  }

  public long nextOffset() {
    return scanner.nextOffset();
  }

  /** The current row as it stands in the file. */
  public String text() {
    return scanner.text();
  }

  /** The error with which the current row fails the run. */
  public RunException failure(BadValueException fault) throws IOException {
    return file.errorAt(
        offset(),
        settings.hasHeader() ? layout.separator : null,
        fault.problem(),
        fault.fix(),
        "or set such rows aside, with bad-rows: N");
  }

  public long emptyLines() {
    return emptyLines;
  }

  public long titleLines() {
    return titleLines;
  }

  @Override
  public void close() throws IOException {
    scanner.close();
  }

  private static RowStarts.Grammar grammar(
      ReadSettings settings, TextLayout layout, List<String> columns) {
    if (!layout.separator.isWhitespace()) {
      return lines -> new DelimitedScanner(lines, settings, layout.separator, layout.spaced);
    }
    Scalar spacesIn = settings.spacesIn();
    int roomyField = spacesIn == null ? -1 : Schema.untyped(columns).find(spacesIn.text());
    return lines -> new WhitespaceScanner(lines, settings, columns.size(), roomyField);
  }

  /** The quick test that nearly every row passes. */
  private boolean isPlainRow() {
    return scanner.count == width
        && scanner.kind == Scanner.Kind.FIELDS
        && scanner.length(0) > 0
        && scanner.isUtf8()
        && !header.mayMatch(scanner, 0);
  }

  private boolean admits(BadRows badRows) throws IOException {
    if (scanner.kind == Scanner.Kind.COMMENT) {
      titleLines++;
      return false;
    }
    if (isEmptyLine()) {
      return admitsEmptyLine();
    }
    BadValueException fault = fault();
    if (fault != null) {
      badRows.accept(fault);
    }
    return fault == null;
  }

  private boolean isEmptyLine() {
    if (settings.isRecorded() || settings.dialect().hive()) {
      return false;
    }
    boolean separatorsAreARow = !settings.dialect().quoted() && scanner.count > 1;
    return (scanner.isBlank() && !separatorsAreARow) || (width > 1 && scanner.isSpaces());
  }

  private boolean admitsEmptyLine() {
    if (!settings.keepEmptyRows()) {
      emptyLines++;
      return false;
    }
    if (scanner.count != width || width == 1) {
      scanner.count = 0;
    }
    return true;
  }

  private @Nullable BadValueException fault() {
    BadValueException fault = Faults.inText(scanner, settings);
    // Hive reads missing fields as null and ignores extra ones.
    if (fault != null || settings.dialect().hive()) {
      return fault;
    }
    int cells = width + layout.blankCells;
    if (scanner.count < width || scanner.count > cells) {
      return Faults.fieldCount(scanner.count, cells, layout, settings.hasHeader());
    }
    for (int field = width; field < scanner.count; field++) {
      if (scanner.length(field) > 0) {
        return Faults.namelessValue(field);
      }
    }
    return header.matches(scanner) ? Faults.repeatedHeader() : null;
  }

  private boolean isNull(int field) {
    byte[] marker = nullMarker;
    if (marker == null) {
      return scanner.length(field) == 0;
    }
    return scanner.length(field) == marker.length
        && Search.startsWith(scanner.lines.bytes(), scanner.starts[field], marker)
        && !scanner.isQuoted(field);
  }

  /** Without quotes every line is a row, and there is nothing for two readers to disagree on. */
  private void verifyEnd() throws IOException {
    if (end != TO_THE_END && scanner.hasMetQuotes() && rowStarts.from(end) != nextOffset()) {
      throw file.error(
          "has no certain row boundary at byte " + end + "; it may have changed while it was read",
          "run again once the file is complete");
    }
  }
}
