package io.howdah.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.howdah.type.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The first records of a file as one separator cuts them, read only as far as is asked. */
final class Opening implements Closeable {
  private static final int MOST_RECORDS = 100;
  private static final int MOST_BYTES = 1 << 20;

  /** The shape of a record that is neither empty nor a comment. */
  static final class Shape {
    /** All that precedes the record, taking earlier records for titles. */
    final Preamble above;

    final boolean afterEmptyLine;
    final boolean broken;
    final int cells;
    final boolean onlyFirstCellFilled;
    private final int[] candidateCounts;

    private Shape(Scanner record, Preamble above, boolean afterEmptyLine, ReadSettings settings) {
      this.above = above;
      this.afterEmptyLine = afterEmptyLine;
      broken = record.kind != Scanner.Kind.FIELDS;
      cells = record.count;
      onlyFirstCellFilled =
          cells <= Schema.MOST_COLUMNS
              && IntStream.range(1, cells).allMatch(field -> record.length(field) == 0);
      candidateCounts = countCandidates(record, settings);
    }

    /** How often a candidate separator occurs outside quotes. */
    int count(Separator candidate) {
      return candidateCounts[Separator.CANDIDATES.indexOf(candidate)];
    }

    List<Separator> candidates() {
      return Separator.CANDIDATES.stream().filter(each -> count(each) > 0).collect(toList());
    }
  }

  private static final String CANDIDATES =
      Separator.CANDIDATES.stream().map(Separator::text).collect(joining());

  private final Scanner scanner;
  private final ReadSettings settings;
  private final List<Shape> shapes = new ArrayList<>();
  private long titleLines;
  private long emptyLines;

  Opening(TextFile file, Separator separator, Preamble preamble) throws IOException {
    scanner = scanner(file, separator, preamble.end);
    settings = file.settings();
    titleLines = preamble.titleLines;
    emptyLines = preamble.emptyLines;
  }

  /** A scanner for lines above the rows, where spaces after a separator never count. */
  static Scanner scanner(TextFile file, Separator separator, long offset) throws IOException {
    ReadSettings settings = file.settings();
    boolean spaced = !settings.isRecorded() && !separator.text().startsWith(" ");
    return Scanner.of(file.lines(offset), settings, separator, spaced);
  }

  /** Whether an opening that starts here takes in the scanner's next record. */
  static boolean reaches(Scanner scanner, Preamble start) {
    return scanner.nextOffset() - start.end <= MOST_BYTES;
  }

  /** The record at this position, or null past the end of the file or of its opening. */
  @Nullable Shape shape(int position) throws IOException {
    while (position >= shapes.size()) {
      if (isLongEnough() || !readShape()) {
        return null;
      }
    }
    return shapes.get(position);
  }

  /** The records from this position to the end of the opening. */
  List<Shape> shapesFrom(int position) throws IOException {
    shape(MOST_RECORDS);
    return shapes.subList(Math.min(position, shapes.size()), shapes.size());
  }

  /** All that has been read, taking records for titles. */
  Preamble passed() {
    return new Preamble(scanner.nextOffset(), titleLines, emptyLines);
  }

  @Override
  public void close() throws IOException {
    scanner.close();
  }

  private boolean isLongEnough() {
    return shapes.size() == MOST_RECORDS
        || (!shapes.isEmpty() && !reaches(scanner, shapes.get(0).above));
  }

  private boolean readShape() throws IOException {
    long emptyBefore = emptyLines;
    while (scanner.next()) {
      if (scanner.kind == Scanner.Kind.COMMENT) {
        titleLines++;
      } else if (scanner.isBlank() || scanner.isSpaces()) {
        emptyLines++;
      } else {
        Preamble above = new Preamble(scanner.offset(), titleLines++, emptyLines);
        shapes.add(new Shape(scanner, above, emptyLines > emptyBefore, settings));
        return true;
      }
    }
    return false;
  }

  /** Lets a quote open after any candidate, since the separator is not yet known. */
  private static int[] countCandidates(Scanner record, ReadSettings settings) {
    boolean quoted = settings.dialect().quoted();
    Escape escape = settings.escape();
    byte[] bytes = record.lines.bytes();
    int[] counts = new int[CANDIDATES.length()];
    boolean mayOpen = quoted;
    boolean inside = false;
    for (int at = record.textStart(); at < record.textEnd(); at++) {
      if (escape != null && (inside || !quoted) && escape.escapesNext(bytes[at])) {
        at++;
      } else if (bytes[at] == '"' && mayOpen) {
        inside = !inside;
      } else if (!inside && bytes[at] != ' ') {
        int candidate = CANDIDATES.indexOf(bytes[at] & 0xff);
        mayOpen = quoted && candidate >= 0;
        if (candidate >= 0) {
          counts[candidate]++;
        }
      }
    }
    return counts;
  }
}
