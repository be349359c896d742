package io.howdah.csv;

import io.howdah.error.Hints;
import java.io.IOException;

/**
 * Stops at quotes that can be read in two ways, until an option says which. The doubt is about the
 * whole file, so {@code bad-rows} does not set such a row aside.
 */
final class QuoteDoubts {
  /** Files with these separators are often written with no quoting at all. */
  private static final String SELDOM_QUOTED = "\t|\001";

  private final TextFile file;
  private final Separator separator;
  private final NullMarkers nulls;
  private final int width;
  private final int mostFields;
  private final boolean doubtsLineBreaks;
  private final boolean doubtsNulls;

  QuoteDoubts(TextFile file, TextLayout layout, NullMarkers nulls, int width) {
    this.file = file;
    this.nulls = nulls;
    this.width = width;
    separator = layout.separator;
    mostFields = Math.max(width + layout.blankCells, layout.fields);
    ReadSettings settings = file.settings();
    doubtsLineBreaks =
        settings.dialect().quoted()
            && !settings.states("quote")
            && separator.text().length() == 1
            && SELDOM_QUOTED.contains(separator.text());
    doubtsNulls =
        layout.quotedHeader && settings.states("null-as") && !settings.states("quoted-nulls");
  }

  /** The other doubt needs a value of several lines. */
  boolean mayAriseInOneLine() {
    return doubtsNulls;
  }

  boolean mayArise() {
    return doubtsLineBreaks || doubtsNulls;
  }

  void check(Scanner row) throws IOException {
    if (!row.mayHaveJoinedLines() || row.kind != Scanner.Kind.FIELDS) {
      return;
    }
    if (doubtsLineBreaks && isSeveralWholeRows(row)) {
      throw file.errorAt(
          row.offset(),
          separator,
          "a quoted value runs over several lines, each of which is a whole row by itself",
          "if quotes are ordinary characters, set quote: none",
          "if it is one value, set quote: '\"'");
    }
    for (int field = 0; doubtsNulls && field < Math.min(width, row.count); field++) {
      if (nulls.isMarker(row, field) && row.isQuoted(field)) {
        throw file.errorAt(
            row.offset(),
            separator,
            "field "
                + (field + 1)
                + " is the null marker "
                + Hints.quote(row.values().get(field))
                + " in quotes, and the header is all quoted too, so it may be a null or a value",
            "if it is a null, set quoted-nulls: true",
            "if it is a value, set quoted-nulls: false");
      }
    }
  }

  private boolean isSeveralWholeRows(Scanner row) {
    byte[] bytes = row.lines.bytes();
    int start = row.textStart();
    if (Search.lineBreak(bytes, start) == row.textEnd()) {
      return false;
    }
    while (start < row.textEnd()) {
      int end = Search.lineBreak(bytes, start);
      if (end > start && !isWholeRow(bytes, start, end)) {
        return false;
      }
      start = end + 1;
    }
    return true;
  }

  private boolean isWholeRow(byte[] bytes, int start, int end) {
    char mark = separator.text().charAt(0);
    int fields = 1;
    for (int at = start; at < end; at++) {
      fields += bytes[at] == mark ? 1 : 0;
    }
    return fields >= width && fields <= mostFields;
  }
}
