package io.howdah.table.parquet;

import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.Column;
import io.howdah.row.Type;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Turns one column's values into their text, and back. It holds buffers, so it is not shared. */
abstract class Spelling {
  /** The definition level of a value that is not null, in an optional column. */
  static final int PRESENT = 1;

  /** Where {@link #read} prints. */
  final ByteSink printed = new ByteSink(0);

  private final Span span = new Span();
  private final PrimitiveType stored;
  private final Type type;
  private final String storedAs;

  Spelling(PrimitiveType stored, Type type, String storedAs) {
    this.stored = stored;
    this.type = type;
    this.storedAs = storedAs;
  }

  /**
   * Takes the next value and gives its text, which holds until the next call.
   *
   * @throws BadValueException if it has no text; the value is taken all the same
   */
  abstract Span read(Values values);

  /** Throws {@link BadValueException} if the type cannot hold the value. */
  abstract void write(Span text, ColumnWriter column);

  final Column column() {
    return new Column(stored.getName(), type, storedAs);
  }

  final boolean isStoredAs(PrimitiveTypeName physical) {
    return stored.getPrimitiveTypeName() == physical;
  }

  final Span printedText() {
    return span.set(printed);
  }

  final Span print(String text) {
    return span.set(text);
  }

  final void writeWhole(long value, ColumnWriter column) {
    if (isStoredAs(PrimitiveTypeName.INT32)) {
      column.write((int) value, 0, PRESENT);
    } else {
      column.write(value, 0, PRESENT);
    }
  }

  static void writeBytes(byte[] bytes, int start, int length, ColumnWriter column) {
    column.write(Binary.fromReusedByteArray(bytes, start, length), 0, PRESENT);
  }

  final BadValueException unreadable(String problem, String fix) {
    return new BadValueException("column " + stored.getName() + ": " + problem, fix);
  }

  final BadValueException misfit(Span text) {
    return misfit(text, "");
  }

  /** The other fix, if there is one, ends with a comma and {@code or}. */
  final BadValueException misfit(Span text, String otherFix) {
    return unreadable(
        Hints.quote(text.toString()) + " does not fit the column's Parquet type, " + storedAs,
        otherFix + "write it as a string, by selecting text(" + stored.getName() + ")");
  }
}
