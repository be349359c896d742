package io.howdah.csv;

import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.howdah.csv.Opening.Shape;
import io.howdah.error.Hints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds which line of a file is its header, and which separator that line uses. */
final class HeaderSearch {
  /** A header's place and separator. */
  static final class Found {
    final Separator separator;
    final Shape header;

    /** The first title, or the header itself when there is none. */
    private final Shape first;

    private final boolean fitsNextRow;

    private Found(Separator separator, Shape header) {
      this(separator, header, header, null);
    }

    private Found(Separator separator, Shape first, Shape header, @Nullable Shape next) {
      this.separator = separator;
      this.first = first;
      this.header = header;
      fitsNextRow = next == null || next.cells == header.cells;
    }
  }

  private final TextFile file;
  private final Preamble preamble;
  private final @Nullable Separator stated;

  HeaderSearch(TextFile file, Preamble preamble, @Nullable Separator stated) {
    this.file = file;
    this.preamble = preamble;
    this.stated = stated;
  }

  /** Null when the file has only empty lines and comments. */
  @Nullable Found find() throws IOException {
    Found wide = stated == null ? detectWideHeader() : wideHeader(stated);
    if (wide == null) {
      return narrowHeader();
    }
    if (wide.first.above.end == wide.header.above.end
        || new Titles(file, wide.separator, wide.first, wide.header).areCertain()) {
      return wide;
    }
    if (file.settings().states("header")) {
      return narrowHeader();
    }
    long lines = file.linesBefore(wide.header.above.end);
    throw file.errorAt(
        wide.first.above.end,
        wide.separator,
        "the line could be a title or the header",
        "if the header is line "
            + (lines + 1)
            + ", "
            + Hints.quote(file.excerpt(wide.header.above.end))
            + ", set skip: "
            + lines,
        "if this line is the header, set header: true, or replace it with columns: [...] and skip: "
            + (file.linesBefore(wide.first.above.end) + 1));
  }

  /**
   * Each separator has its own idea of which lines are titles. The earliest header wins, unless the
   * row after it does not fit, as with a title that holds a comma above semicolons.
   */
  private @Nullable Found detectWideHeader() throws IOException {
    List<Found> choices = new ArrayList<>();
    for (Separator candidate : Separator.CANDIDATES) {
      Found found = wideHeader(candidate);
      if (found != null && found.header.count(candidate) > 0) {
        choices.add(found);
      }
    }
    if (choices.isEmpty()) {
      return null;
    }
    choices.sort(Comparator.comparingLong(found -> found.header.above.end));
    Found best =
        choices.stream().filter(found -> found.fitsNextRow).findFirst().orElse(choices.get(0));
    requireOneCandidate(best.header);
    return best;
  }

  /** The first line that fills a cell after the first, if only titles are above it. */
  private @Nullable Found wideHeader(Separator separator) throws IOException {
    try (Opening opening = new Opening(file, separator, preamble)) {
      Shape line = opening.shape(0);
      for (int position = 1; line != null && !line.broken; position++) {
        Shape next = opening.shape(position);
        if (!line.onlyFirstCellFilled) {
          return new Found(separator, requireNonNull(opening.shape(0)), line, next);
        }
        boolean title = line.cells > 1 || (next != null && next.afterEmptyLine);
        line = title ? next : null;
      }
      return null;
    }
  }

  /** In a table of one column any line could pass for a title, so the first is the header. */
  private @Nullable Found narrowHeader() throws IOException {
    try (Opening opening = new Opening(file, stated == null ? Separator.COMMA : stated, preamble)) {
      Shape header = opening.shape(0);
      if (header == null) {
        return null;
      }
      if (stated != null) {
        return new Found(stated, header);
      }
      requireOneCandidate(header);
      if (!header.candidates().isEmpty()) {
        return new Found(header.candidates().get(0), header);
      }
      refuseWiderRows(header, opening.shapesFrom(1));
      return new Found(Separator.COMMA, header);
    }
  }

  private void requireOneCandidate(Shape header) throws IOException {
    List<Separator> candidates = header.candidates();
    if (candidates.size() > 1) {
      throw file.errorAt(
          header.above.end,
          null,
          "the header holds several possible separators",
          candidates.stream()
              .map(candidate -> "separator: " + candidate)
              .collect(joining(" or ", "say which, with ", "")));
    }
  }

  private void refuseWiderRows(Shape header, List<Shape> rows) throws IOException {
    for (Separator candidate : Separator.CANDIDATES) {
      List<Shape> wide = commonestWideRows(rows, candidate);
      if (looksLikeTable(wide, rows)) {
        throw file.errorAt(
            header.above.end,
            null,
            "the header has one column, but the rows below look like a wider table with separator "
                + candidate,
            "if the header is further down, set skip: " + file.linesBefore(wide.get(0).above.end),
            "if the table has one column, set separator: "
                + (candidate.text().equals(",") ? "tab" : "comma"));
      }
    }
  }

  /** The largest group of rows that hold the candidate equally often. */
  private static List<Shape> commonestWideRows(List<Shape> rows, Separator candidate) {
    return rows.stream()
        .filter(row -> row.count(candidate) > 0)
        .collect(Collectors.groupingBy(row -> row.count(candidate)))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size))
        .orElse(emptyList());
  }

  private static boolean looksLikeTable(List<Shape> wide, List<Shape> rows) {
    boolean most = 2 * wide.size() > rows.size();
    return most && (wide.size() == rows.size() || wide.size() > 2 || wide.get(0).afterEmptyLine);
  }
}
