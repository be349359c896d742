package io.howdah.csv;

import static java.util.Collections.emptyList;

import io.howdah.batch.Batch;
import io.howdah.batch.Vector;
import io.howdah.block.Backoff;
import io.howdah.count.Measure;
import io.howdah.error.BadValueException;
import io.howdah.option.Scalar;
import io.howdah.type.Schema;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the rows that start in one byte range of a file, and judges each record. */
public final class TextRows extends Rows {

  /** A sample looks this far ahead for a closing quote, where a task looks 16 MiB. */
  private static final int LONGEST_SAMPLED_VALUE = 128 << 10;

  private final ReadSettings settings;
  private final TextLayout layout;
  private final int width;
  private final RowStarts rowStarts;
  private final Scanner scanner;
  private final RepeatedHeader header;
  private final FieldCounts fieldCounts;
  private final NullMarkers nulls;
  private final @Nullable QuoteDoubts doubts;
  private final int plainCount;
  private final @Nullable PlainRows plainRows;
  private final Backoff backoff = new Backoff();
  private final boolean separatorsAreNulls;
  private final int[] fields;

  /**
   * @param columns the file's own, in its order
   * @param fields those of them that batches have
   * @param sampling whether to find the first row sooner, at the risk of taking the lines of a very
   *     long quoted value for rows
   */
  public TextRows(
      TextFile file,
      TextLayout layout,
      List<String> columns,
      int[] fields,
      int capacity,
      long start,
      long end,
      boolean sampling)
      throws IOException {
    super(file, fields.length, capacity, end);
    this.layout = layout;
    this.fields = fields;
    settings = file.settings();
    width = columns.size();
    header =
        new RepeatedHeader(settings.hasHeader() && !settings.isRecorded() ? columns : emptyList());
    fieldCounts = new FieldCounts(settings, layout, width);
    plainCount = fieldCounts.plain();
    nulls = new NullMarkers(settings);
    QuoteDoubts possible = new QuoteDoubts(file, layout, nulls, width);
    doubts = possible.mayArise() && !sampling ? possible : null;
    separatorsAreNulls = file.isNamedAsPart() && !settings.states("empty-rows");
    if (start == 0) {
      emptyLines = layout.preamble.emptyLines;
      titleLines = layout.preamble.titleLines;
      trailerLines = file.trailerLines();
    }
    RowStarts.Grammar grammar = grammar(settings, layout, columns);
    int longestValue = sampling ? LONGEST_SAMPLED_VALUE : Batch.MOST_ROW_BYTES;
    rowStarts = new RowStarts(file, grammar, layout.preamble.end, longestValue);
    try {
      scanner = grammar.scan(file.lines(rowStarts.from(start)));
    } catch (RowTooLongException e) {
      throw file.tooLong(e, layout.separator);
    }
    byte[] separator = layout.separator.bytes();
    boolean suits =
        scanner instanceof DelimitedScanner
            && separator.length == 1
            && !layout.spaced
            && plainCount >= Math.max(1, width)
            && !possible.mayAriseInOneLine();
    plainRows =
        suits
            ? new PlainRows(scanner.lines, settings, separator[0], plainCount, header, nulls)
            : null;
  }

  @Override
  public @Nullable Batch next() throws IOException {
    try {
      Arrays.stream(vectors).forEach(Vector::reset);
      if (batch.rows().first(fill()).size() > 0) {
        return batch;
      }
      verifyEnd();
      return null;
    } catch (RowTooLongException e) {
      throw file.tooLong(e, layout.separator);
    }
  }

  @Override
  Scanner scanner() {
    return scanner;
  }

  @Override
  @Nullable Separator detected() {
    return settings.hasHeader() ? layout.separator : null;
  }

  @Override
  public void report(ObjLongConsumer<Measure> counts) {
    super.report(counts);
    counts.accept(Measure.PADDED_ROWS, fieldCounts.paddedRows());
    counts.accept(Measure.TRUNCATED_ROWS, fieldCounts.truncatedRows());
  }

  private static RowStarts.Grammar grammar(
      ReadSettings settings, TextLayout layout, List<String> columns) {
    if (!layout.separator.isWhitespace()) {
      return lines -> Scanner.of(lines, settings, layout.separator, layout.spaced);
    }
    Scalar spacesIn = settings.spacesIn();
    int spacesInField = spacesIn == null ? -1 : Schema.untyped(columns).find(spacesIn.text());
    return lines -> new WhitespaceScanner(lines, settings, columns.size(), spacesInField);
  }

  /** Values stay in the scanner's window, so a batch ends where that does. */
  private int fill() throws IOException {
    int row = 0;
    while (true) {
      row = takePlainRows(row);
      if (row == batch.capacity()
          || scanner.nextOffset() >= end
          || !(row == 0 ? scanner.next() : scanner.nextInWindow())) {
        return row;
      }
      if (doubts != null) {
        doubts.check(scanner);
      }
      if (isPlainRow() || admits(row)) {
        places.note(row, scanner);
        copy(row++);
      }
    }
  }

  /** Fills the batch from a row on, and gives the row after those that it took. */
  private int takePlainRows(int firstRow) {
    if (plainRows == null || backoff.passes(1)) {
      return firstRow;
    }
    int row = firstRow;
    int taken;
    do {
      taken = plainRows.take(batch.capacity() - row, end);
      plainRows.notePlaces(places, row);
      for (int i = 0; i < fields.length; i++) {
        plainRows.copy(fields[i], vectors[i], row);
      }
      row += taken;
    } while (taken > 0 && !plainRows.wasInterrupted());
    backoff.tried(1, row == firstRow && plainRows.wasInterrupted() ? 1 : 0);
    return row;
  }

  private void copy(int row) {
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] >= scanner.count || nulls.isNull(scanner, fields[i])) {
        vectors[i].setNull(row);
      } else {
        scanner.copy(fields[i], vectors[i], row);
      }
    }
  }

  /** The quick test that nearly every row passes. */
  private boolean isPlainRow() {
    return scanner.count == plainCount
        && scanner.kind == Scanner.Kind.FIELDS
        && scanner.length(0) > 0
        && scanner.isUtf8()
        && !header.mayMatch(scanner, 0);
  }

  /** Whether the record is a row. A bad one is marked, and all null. */
  private boolean admits(int row) {
    if (scanner.kind == Scanner.Kind.COMMENT) {
      titleLines++;
      return false;
    }
    if (isEmptyLine()) {
      return admitsEmptyLine();
    }
    BadValueException fault = fault();
    if (fault != null) {
      batch.bad().mark(row, Faults.suspectingEscapes(fault, scanner, settings, layout.separator));
      scanner.count = 0;
    } else {
      fieldCounts.count(scanner);
    }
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
        && (scanner.mayHaveJoinedLines() || (plainRows != null && plainRows.metQuotes()))
        && rowStarts.from(end) != nextOffset()) {
      throw file.error(
          "has no certain row boundary at byte " + end + "; it may have changed while it was read",
          "run again once the file is complete");
    }
  }
}
