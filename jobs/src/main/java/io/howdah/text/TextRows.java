package io.howdah.text;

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

  /** A sample looks this far ahead for a closing quote, where a task looks 16 MiB. */
  private static final int LONGEST_SAMPLED_VALUE = 128 << 10;

  private final TextFile file;
  private final ReadSettings settings;
  private final TextLayout layout;
  private final int width;
  private final RowStarts rowStarts;
  private final Scanner scanner;
  private final HeaderEcho header;
  private final FieldCounts fieldCounts;
  private final NullMarkers nulls;
  private final @Nullable QuoteDoubts doubts;
  private final int plainCount;
  private final boolean emptyIsNull;
  private final boolean separatorsAreNulls;
  private final long end;
  private long emptyLines;
  private long titleLines;
  private long trailerLines;

  /**
   * @param columns the file's own, in its order
   * @param sampling whether to find the first row sooner, at the risk of taking the lines of a very
   *     long quoted value for rows
   */
  public TextRows(
      TextFile file,
      TextLayout layout,
      List<String> columns,
      long start,
      long end,
      boolean sampling)
      throws IOException {
    this.file = file;
    this.layout = layout;
    this.end = end;
    settings = file.settings();
    width = columns.size();
    header = new HeaderEcho(settings.hasHeader() && !settings.isRecorded() ? columns : emptyList());
    fieldCounts = new FieldCounts(settings, layout, width);
    plainCount = fieldCounts.plain();
    nulls = new NullMarkers(settings);
    emptyIsNull = nulls.areEmptyFields();
    QuoteDoubts possible = new QuoteDoubts(file, layout, nulls, width);
    doubts = possible.mayArise() && !sampling ? possible : null;
    separatorsAreNulls = file.isNamedAsPart() && !settings.states("empty-rows");
    if (start == 0) {
      emptyLines = layout.preamble.emptyLines;
      titleLines = layout.preamble.titleLines;
      trailerLines = file.trailerLines();
    }
    RowStarts.Grammar grammar = grammar(settings, layout, columns);
    int longestValue = sampling ? LONGEST_SAMPLED_VALUE : Row.MOST_BYTES;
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
        if (doubts != null) {
          doubts.check(scanner);
        }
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
    if (emptyIsNull && scanner.count >= width && !scanner.hasEscapes()) {
      scanner.copyWithEmptyAsNull(fields, row, columns);
      return;
    }
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] >= scanner.count || nulls.isNull(scanner, fields[i])) {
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

  public long trailerLines() {
    return trailerLines;
  }

  public long paddedRows() {
    return fieldCounts.paddedRows();
  }

  public long truncatedRows() {
    return fieldCounts.truncatedRows();
  }

  @Override
  public void close() throws IOException {
    scanner.close();
  }

  private static RowStarts.Grammar grammar(
      ReadSettings settings, TextLayout layout, List<String> columns) {
    if (!layout.separator.isWhitespace()) {
      return lines -> Scanner.of(lines, settings, layout.separator, layout.spaced);
    }
    Scalar spacesIn = settings.spacesIn();
    int roomyField = spacesIn == null ? -1 : Schema.untyped(columns).find(spacesIn.text());
    return lines -> new WhitespaceScanner(lines, settings, columns.size(), roomyField);
  }

  /** The quick test that nearly every row passes. */
  private boolean isPlainRow() {
    return scanner.count == plainCount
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
      badRows.accept(Faults.suspectingEscapes(fault, scanner, settings, layout.separator));
      return false;
    }
    fieldCounts.count(scanner);
    return true;
  }

  private boolean isEmptyLine() {
    if (settings.isRecorded() || settings.dialect().hive()) {
      return false;
    }
    boolean separatorsAreARow = !settings.dialect().quoted() && scanner.count > 1;
    return (scanner.isBlank() && !separatorsAreARow) || (width > 1 && scanner.isSpaces());
  }

  private boolean admitsEmptyLine() {
    // In a table of one column, an empty line is the row of one null.
    boolean nullRow = separatorsAreNulls && (scanner.count > 1 || width == 1);
    if (!settings.keepEmptyRows() && !nullRow) {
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
    if (fault == null) {
      fault = fieldCounts.fault(scanner);
    }
    return fault == null && header.matches(scanner) ? Faults.repeatedHeader() : fault;
  }

  /** Where every line is a row, there is nothing for two readers to disagree on. */
  private void verifyEnd() throws IOException {
    if (nextOffset() >= end
        && scanner.mayHaveJoinedLines()
        && rowStarts.from(end) != nextOffset()) {
      throw file.error(
          "has no certain row boundary at byte " + end + "; it may have changed while it was read",
          "run again once the file is complete");
    }
  }
}
