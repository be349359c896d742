package io.howdah.csv;

import java.io.Serializable;

/** What the head of one file says about reading the rest. */
public final class TextLayout implements Serializable {
  private static final long serialVersionUID = 1L;

  final Separator separator;

  /** Whether spaces after a separator belong to it. */
  final boolean spaced;

  /** How many nameless cells end the header. */
  final int blankCells;

  /**
   * How many fields every row must have, where the first rows say so and not the header: in Hive
   * text, and in rows that end in a separator. Otherwise 0.
   */
  final int fields;

  /** Whether the header has every name in quotes. */
  final boolean quotedHeader;

  final Preamble preamble;

  TextLayout(Separator separator, Preamble preamble) {
    this(separator, false, 0, 0, false, preamble);
  }

  TextLayout(
      Separator separator,
      boolean spaced,
      int blankCells,
      int fields,
      boolean quotedHeader,
      Preamble preamble) {
    this.separator = separator;
    this.spaced = spaced;
    this.blankCells = blankCells;
    this.fields = fields;
    this.quotedHeader = quotedHeader;
    this.preamble = preamble;
  }

  /**
   * How many of so many columns the file's lines have. Hive's have fewer if they are older than
   * some.
   */
  public int storedOf(int columns) {
    return fields == 0 ? columns : Math.min(fields, columns);
  }
}
