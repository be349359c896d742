package io.howdah.format.parquet;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Spelling;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

/**
 * Turns a column's stored values into a vector's, and back. It holds buffers, so it is not shared.
 */
abstract class Converter {
  static final String CORRECT_IT = "correct the value, or leave the column out with select";

  final Field field;

  Converter(Field field) {
    this.field = field;
  }

  static Converter of(Field field, WallClock clock) {
    switch (field.type.name()) {
      case NULL:
        return new NullConverter(field);
      case BOOLEAN:
        return new BooleanConverter(field);
      case DECIMAL:
      case NUMBER:
        return new DecimalConverter(field);
      case ROUNDED:
      case FLOAT:
      case DOUBLE:
        return new FloatConverter(field);
      case DATE:
        return new DateConverter(field, clock);
      case TIMESTAMP:
      case INT96:
        return new TimestampConverter(field, clock);
      case TIME:
        return new TimeConverter(field);
      case UUID:
        return new UuidConverter(field);
      default:
        return field.type.isText() ? new StringConverter(field) : new IntegerConverter(field);
    }
  }

  /**
   * Resets a vector and fills its first positions with the next values. One that has no meaning is
   * null, and the problems are replaced by those of such positions.
   */
  final void read(
      PlainValues values, int count, Vector into, Map<Integer, BadValueException> problems)
      throws IOException {
    problems.clear();
    fill(values, count, into, problems);
    if (!problems.isEmpty()) {
      problems.keySet().forEach(into::setNull);
    }
  }

  abstract void fill(
      PlainValues values, int count, Vector into, Map<Integer, BadValueException> problems)
      throws IOException;

  /**
   * Takes a value that is not null; throws {@link BadValueException} if the type cannot hold it.
   */
  abstract void write(Vector from, int row, PlainPage page);

  /** The same for many. A converter overrides it where a tighter loop serves the usual values. */
  void writeAll(Vector from, Selection rows, PlainPage page) {
    for (int i = 0; i < rows.size(); i++) {
      write(from, rows.row(i), page);
    }
  }

  /** Whether a vector's longs count units of so many places. */
  static boolean hasScale(NumberVector numbers, int scale) {
    return numbers.scale() == scale && !numbers.isWide();
  }

  /** Whether all the values are in a range whose ends are less than 2^63 apart. */
  static boolean allWithin(long[] values, int count, long least, long most) {
    long signs = 0;
    for (int i = 0; i < count; i++) {
      signs |= (values[i] - least) | (most - values[i]);
    }
    return signs >= 0;
  }

  final BadValueException problem(String problem, String fix) {
    return new BadValueException("column " + field.name, problem, fix);
  }

  final BadValueException outsideCalendar(long day) {
    return problem("day " + day + " after 1970-01-01 is outside the years 1 to 9999", CORRECT_IT);
  }

  final BadValueException misfit(Vector from, int row) {
    return misfit(from, row, "");
  }

  /** The other fix, if there is one, ends with a comma and {@code or}. */
  final BadValueException misfit(Vector from, int row, String otherFix) {
    return unwritable(
        from, row, "does not fit the column's Parquet type, " + field.storedType(), otherFix);
  }

  final BadValueException unwritable(Vector from, int row, String reason, String otherFix) {
    return problem(
        Hints.quote(String.valueOf(Spelling.text(field.type, from, row))) + " " + reason,
        otherFix + "write it as a string, by selecting text(" + field.name + ")");
  }
}
