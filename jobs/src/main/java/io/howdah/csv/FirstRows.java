package io.howdah.csv;

import io.howdah.type.Schema;
import java.io.IOException;

/** How many fields a file's first rows have. */
final class FirstRows {
  private static final int MOST_ROWS = 10;

  /** Of the first row that is not broken; 0 when there is none. */
  final int fields;

  /** Whether they all have that many, and end in a separator. */
  final boolean endInSeparator;

  private FirstRows(int fields, boolean endInSeparator) {
    this.fields = fields;
    this.endInSeparator = endInSeparator;
  }

  /** Reads one row, unless that ends in a separator. */
  static FirstRows of(TextFile file, Separator separator, boolean spaced, Preamble above)
      throws IOException {
    boolean hive = file.settings().dialect().hive();
    int fields = 0;
    try (Scanner rows = Scanner.of(file.lines(above.end), file.settings(), separator, spaced)) {
      for (int seen = 0; seen < MOST_ROWS && (hive ? rows.next() : rows.nextFilled()); ) {
        seen += rows.kind == Scanner.Kind.COMMENT ? 0 : 1;
        if (rows.kind == Scanner.Kind.FIELDS) {
          fields = fields == 0 ? rows.count : fields;
          if (hive || rows.count != fields || !endsInSeparator(rows)) {
            return new FirstRows(fields, false);
          }
        }
      }
    }
    return new FirstRows(fields, fields > 0);
  }

  /** The fields, but for an empty one that a separator at the end makes. */
  int valueFields() {
    return endInSeparator ? fields - 1 : fields;
  }

  /** The count that every row must have if they end in a separator beyond these cells, or 0. */
  int withSeparatorAfter(int cells) {
    return endInSeparator && fields == cells + 1 ? fields : 0;
  }

  private static boolean endsInSeparator(Scanner row) {
    int last = row.count - 1;
    return last <= Schema.MOST_COLUMNS && row.length(last) == 0 && !row.isQuoted(last);
  }
}
