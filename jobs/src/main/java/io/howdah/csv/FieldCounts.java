package io.howdah.csv;

import io.howdah.error.BadValueException;
import org.jspecify.annotations.Nullable;

/** How many fields the rows of one file may have, and how often {@code ragged} let one differ. */
final class FieldCounts {
  /** A count that no record has. */
  private static final int NONE = -1;

  private final ReadSettings settings;
  private final TextLayout layout;
  private final int width;
  private long paddedRows;
  private long truncatedRows;

  FieldCounts(ReadSettings settings, TextLayout layout, int width) {
    this.settings = settings;
    this.layout = layout;
    this.width = width;
  }

  /** The count with which a row needs no closer look. */
  int plain() {
    if (settings.ragged() || layout.fields == 0) {
      return width;
    }
    return settings.dialect().hive() ? layout.fields : NONE;
  }

  @Nullable BadValueException fault(Scanner row) {
    if (settings.ragged()) {
      return null;
    }
    int cells = width + layout.blankCells;
    if (layout.fields > 0 && settings.dialect().hive()) {
      return row.count == layout.fields ? null : Faults.unlikeFirstLine(row.count, layout.fields);
    }
    if (layout.fields > 0) {
      boolean fits = row.count == layout.fields && row.length(cells) == 0;
      if (!fits) {
        return Faults.unlikeFirstRows(row.count, cells);
      }
    } else if (row.count < width || row.count > cells) {
      return Faults.fieldCount(row.count, cells, layout, settings.hasHeader());
    }
    int nameless = firstNamelessValue(row);
    return nameless < row.count ? Faults.namelessValue(nameless) : null;
  }

  /** Takes note of a good row. */
  void count(Scanner row) {
    if (!settings.ragged()) {
      return;
    }
    int most =
        settings.dialect().hive() ? width : Math.max(width + layout.blankCells, layout.fields);
    if (row.count < width) {
      paddedRows++;
    } else if (row.count > most || firstNamelessValue(row) < row.count) {
      truncatedRows++;
    }
  }

  long paddedRows() {
    return paddedRows;
  }

  long truncatedRows() {
    return truncatedRows;
  }

  private int firstNamelessValue(Scanner row) {
    int field = width;
    while (field < row.count && row.length(field) == 0) {
      field++;
    }
    return field;
  }
}
