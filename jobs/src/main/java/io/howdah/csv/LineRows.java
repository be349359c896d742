package io.howdah.csv;

import io.howdah.batch.Batch;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.Span;
import io.howdah.error.BadValueException;
import io.howdah.error.RunException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of which each is one line, whatever it holds. So any line break is a place to start. */
public final class LineRows extends Rows {
  /** The lines that {@code skip} passes over. */
  public static final class Skipped implements Serializable {
    private static final long serialVersionUID = 1L;

    private final long lines;
    private final long end;

    public Skipped(TextFile file) throws IOException {
      try (LineBuffer buffer = file.lines(0)) {
        lines = buffer.skipLines(file.settings().skip());
        end = buffer.offset();
      } catch (RowTooLongException e) {
        throw tooLong(file, e);
      }
    }
  }

  private final LineParser parser;
  private final LineScanner scanner;
  private final Span line = new Span();
  private boolean midLine;

  /** The row that the next line fills. */
  private int row;

  /** Whether the current line was parsed in the search for its end. */
  private boolean parsed;

  /**
   * Opens a range.
   *
   * @param width how many vectors the parser fills
   */
  public LineRows(
      TextFile file,
      Skipped skipped,
      LineParser parser,
      int width,
      int capacity,
      long start,
      long end)
      throws IOException {
    super(file, width, capacity, end);
    this.parser = parser;
    if (start == 0) {
      titleLines = skipped.lines;
      trailerLines = file.trailerLines();
    }
    // The line that holds the byte before the range is the last of another's.
    midLine = start > skipped.end;
    scanner =
        new LineScanner(
            file.lines(midLine ? start - 1 : skipped.end), file.settings(), this::parseOrSearch);
  }

  /** Up to so many of the first lines that would be rows. */
  public static List<String> first(TextFile file, int most) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Scanner scanner =
        new LineScanner(file.lines(new Skipped(file).end), file.settings(), Search::lineBreak)) {
      while (lines.size() < most
          && scanner.nextOffset() < Batch.MOST_ROW_BYTES
          && scanner.nextFilled()) {
        lines.add(scanner.text());
      }
      return lines;
    } catch (RowTooLongException e) {
      throw tooLong(file, e);
    }
  }

  @Override
  public @Nullable Batch next() throws IOException {
    try {
      if (midLine) {
        scanner.lines.skipLine();
        midLine = false;
      }
      Arrays.stream(vectors).forEach(Vector::reset);
      return batch.rows().first(fill()).size() > 0 ? batch : null;
    } catch (RowTooLongException e) {
      throw tooLong(file, e);
    }
  }

  @Override
  Scanner scanner() {
    return scanner;
  }

  @Override
  @Nullable Separator detected() {
    return null;
  }

  private static RunException tooLong(TextFile file, RowTooLongException row) throws IOException {
    return file.errorAt(
        row.offset(), null, "the line is longer than the limit of 16 MiB", "shorten the line");
  }

  /** Values stay in the scanner's window, so a batch ends where that does. */
  private int fill() throws IOException {
    row = 0;
    while (row < batch.capacity()
        && scanner.nextOffset() < end
        && (row == 0 ? scanner.next() : scanner.nextInWindow())) {
      if (scanner.kind == Scanner.Kind.COMMENT) {
        titleLines++;
      } else if (scanner.isSpaces()) {
        emptyLines++;
      } else {
        places.note(row, scanner);
        parse();
        row++;
      }
    }
    return row;
  }

  private int parseOrSearch(byte[] bytes, int from) {
    int lineBreak = parser.parseToLineBreak(bytes, from, vectors, row);
    parsed = lineBreak >= 0;
    return parsed ? lineBreak : Search.lineBreak(bytes, from);
  }

  private void parse() {
    try {
      BadValueException fault = Faults.inText(scanner, file.settings());
      if (fault != null) {
        throw fault;
      }
      if (!parsed) {
        parser.parse(scanner.line(line), vectors, row);
      }
    } catch (BadValueException fault) {
      batch.bad().mark(row, fault);
      for (TextVector vector : vectors) {
        vector.setNull(row);
      }
    }
  }
}
