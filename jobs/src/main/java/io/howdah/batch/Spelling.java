package io.howdah.batch;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.error.Hints;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.value.Calendar;
import io.howdah.value.Decimal;
import io.howdah.value.Floats;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each typed value's one spelling: what a text output holds, and what breaks a tie. */
public final class Spelling {
  private static final Span TRUE = Span.of("true");
  private static final Span FALSE = Span.of("false");

  private final DataType type;
  private final Decimal number = new Decimal();

  public Spelling(DataType type) {
    this.type = type;
  }

  /** Any value as a string, for messages and tests. */
  public static @Nullable String text(DataType type, Vector vector, int row) {
    if (vector.isNull(row) || type.isText()) {
      return vector.isNull(row) ? null : ((TextVector) vector).text(row);
    }
    ByteSink spelt = new ByteSink(32);
    new Spelling(type).print((NumberVector) vector, row, spelt);
    return new Span().set(spelt).toString();
  }

  /** Shows a row's values in a message, as in {@code id = '7', city is null}. */
  public static String describe(List<Column> columns, Vector[] vectors, int row) {
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      String value = text(columns.get(i).type(), vectors[i], row);
      fields.add(columns.get(i).name() + (value == null ? " is null" : " = " + Hints.quote(value)));
    }
    return Hints.list(fields);
  }

  /** The same for values that were packed. */
  public static String describe(List<Column> columns, ByteSource fields) {
    Vector[] vectors = Vector.of(Column.types(columns), 1);
    for (Vector vector : vectors) {
      vector.unpack(0, fields);
    }
    return describe(columns, vectors, 0);
  }

  /** Appends a value that is not null. */
  public void print(NumberVector vector, int row, ByteSink out) {
    switch (type.kind()) {
      case BOOLEAN:
        (vector.isTrue(row) ? TRUE : FALSE).appendTo(out);
        break;
      case DATE:
        Calendar.printDate(vector.values()[row], out);
        break;
      case TIMESTAMP:
        Calendar.printTimestamp(vector.get(row, number), out);
        break;
      default:
        printNumber(vector, row, out);
    }
  }

  private void printNumber(NumberVector vector, int row, ByteSink out) {
    if (type.isFloating()) {
      printFloating(Double.longBitsToDouble(vector.values()[row]), out);
    } else if (vector.isWide()) {
      vector.get(row, number).print(out);
    } else {
      Decimal.print(vector.values()[row], vector.scale(), out);
    }
  }

  private void printFloating(double value, ByteSink out) {
    if (Double.isFinite(value)) {
      Floats.shortest(value, type.name() == DataType.Name.FLOAT, number).print(out);
    } else {
      Span.of(Double.toString(value)).appendTo(out);
    }
  }
}
