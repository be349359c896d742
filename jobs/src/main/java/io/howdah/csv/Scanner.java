package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.howdah.batch.TextVector;
import io.howdah.type.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts text into records, and each record into fields that are ranges of the buffer. It judges
 * nothing: where a record ends depends only on the text from its start, never on the table's width,
 * so every reader that starts at a record finds the same ones after it.
 */
abstract class Scanner implements Closeable {
  enum Kind {
    FIELDS,
    COMMENT,
    UNCLOSED_QUOTE,
    TEXT_AFTER_QUOTE,
    /** Tabs mark an empty cell, which {@code whitespace} would fill with another's words. */
    EMPTY_CELL
  }

  /** What {@link #split} gives when the record runs past the buffer's lines. */
  static final int INCOMPLETE = -1;

  static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};
  private static final int FIRST_FIELDS = 16;

  final LineBuffer lines;
  int[] starts = new int[FIRST_FIELDS];
  int[] ends = new int[FIRST_FIELDS];
  int count;
  Kind kind = Kind.FIELDS;

  private final byte[] comment;
  private final boolean dropsByteOrderMarks;
  private int recordStart;
  private int textStart;
  private int textEnd;

  Scanner(LineBuffer lines, ReadSettings settings) {
    this.lines = lines;
    comment = settings.comment().getBytes(UTF_8);
    dropsByteOrderMarks = !settings.isRecorded();
  }

  /**
   * The scanner for a file's grammar.
   *
   * @param spaced whether spaces after a separator belong to it
   */
  static Scanner of(LineBuffer lines, ReadSettings settings, Separator separator, boolean spaced) {
    if (separator.isWhitespace()) {
      return new WhitespaceScanner(lines, settings, 0, -1);
    }
    Escape escape = settings.escape();
    return escape == null || settings.dialect().quoted()
        ? new DelimitedScanner(lines, settings, separator, spaced)
        : new EscapedScanner(lines, settings, separator, spaced, escape);
  }

  /** Adds the fields of the record that starts here, and gives the index of its line break. */
  abstract int split(byte[] bytes, int from);

  /** Points a vector's row at the field's value. */
  void copy(int field, TextVector vector, int row) {
    vector.set(row, lines.bytes(), starts[field], length(field));
  }

  boolean isQuoted(int field) {
    return false;
  }

  /** Whether any record so far had a quoted field or an escaped line break. */
  boolean mayHaveJoinedLines() {
    return false;
  }

  final boolean next() throws IOException {
    if (!lines.hasLine()) {
      return false;
    }
    while ((textEnd = scan(lines.bytes())) == INCOMPLETE) {
      lines.extend();
    }
    lines.passLineBreak(textEnd);
    return true;
  }

  /** The same, but false if that would move the bytes of earlier records. */
  final boolean nextInWindow() {
    if (lines.position() >= lines.limit() || (textEnd = scan(lines.bytes())) == INCOMPLETE) {
      return false;
    }
    lines.passLineBreak(textEnd);
    return true;
  }

  /** Moves to the next record that is neither a comment nor empty. */
  final boolean nextFilled() throws IOException {
    while (next()) {
      if (kind != Kind.COMMENT && !isBlank() && !isSpaces()) {
        return true;
      }
    }
    return false;
  }

  /** Past the most columns that a table can have, fields are only counted. */
  final void add(int start, int end) {
    int field = count++;
    if (field == starts.length && field <= Schema.MOST_COLUMNS) {
      starts = Arrays.copyOf(starts, 2 * count);
      ends = Arrays.copyOf(ends, 2 * count);
    }
    if (field < starts.length) {
      starts[field] = start;
      ends[field] = end;
    }
  }

  final int length(int field) {
    return ends[field] - starts[field];
  }

  /** Where the current record starts in the text. */
  final long offset() {
    return lines.offsetOf(recordStart);
  }

  /** Where the next record starts in the text. */
  final long nextOffset() {
    return lines.offset();
  }

  final int textStart() {
    return textStart;
  }

  final int textEnd() {
    return textEnd;
  }

  final boolean hadByteOrderMark() {
    return textStart > recordStart;
  }

  final boolean isUtf8() {
    return lines.isUtf8(textStart, textEnd);
  }

  /** Whether the record is empty, or unquoted separators only. */
  final boolean isBlank() {
    for (int field = 0; field < count; field++) {
      if (field == starts.length || length(field) > 0 || isQuoted(field)) {
        return false;
      }
    }
    return kind == Kind.FIELDS;
  }

  /** Whether the record is one field of nothing but spaces and tabs. */
  final boolean isSpaces() {
    byte[] bytes = lines.bytes();
    int at = textStart;
    while (bytes[at] == ' ' || bytes[at] == '\t') {
      at++;
    }
    return count == 1 && at == textEnd;
  }

  /** The record as it stands in the file. */
  final String text() {
    return new String(lines.bytes(), textStart, textEnd - textStart, UTF_8);
  }

  final List<String> values() {
    TextVector value = new TextVector(1);
    List<String> values = new ArrayList<>();
    for (int field = 0; field < Math.min(count, starts.length); field++) {
      copy(field, value, 0);
      values.add(requireNonNull(value.text(0)));
    }
    return values;
  }

  @Override
  public final void close() throws IOException {
    lines.close();
  }

  private int scan(byte[] bytes) {
    count = 0;
    if (kind != Kind.FIELDS) {
      kind = Kind.FIELDS;
    }
    recordStart = lines.position();
    textStart = recordStart;
    // Joining files end to end leaves their marks at the start of any line.
    if (bytes[textStart] < 0
        && dropsByteOrderMarks
        && Search.startsWith(bytes, textStart, BYTE_ORDER_MARK)) {
      textStart += BYTE_ORDER_MARK.length;
    }
    if (comment.length > 0 && Search.startsWith(bytes, textStart, comment)) {
      kind = Kind.COMMENT;
      return Search.lineBreak(bytes, textStart);
    }
    return split(bytes, textStart);
  }
}
