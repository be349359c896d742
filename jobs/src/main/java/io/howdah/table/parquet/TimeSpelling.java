package io.howdah.table.parquet;

import io.howdah.expression.value.Digits;
import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Locale;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/** What dates, times and timestamps share: ISO text, in the years 1 to 9999 as in expressions. */
abstract class TimeSpelling extends Spelling {
  static final long NANOS_PER_SECOND = 1_000_000_000;
  static final long NANOS_PER_DAY = 24 * 60 * 60 * NANOS_PER_SECOND;
  static final int DATE_LENGTH = "2014-01-02".length();

  private static final int TIME_LENGTH = "03:04:05".length();
  private static final int FRACTION_DIGITS = 9;
  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

  private TimeSpelling(PrimitiveType stored, Type type, String storedAs) {
    super(stored, type, storedAs);
  }

  final void printDate(long day) {
    if (day < FIRST_DAY || day > LAST_DAY) {
      throw unreadable(
          "day " + day + " after 1970-01-01 is outside the years 1 to 9999",
          "correct the value, or leave the column out with select");
    }
    LocalDate date = LocalDate.ofEpochDay(day);
    Digits.print(date.getYear(), 4, printed);
    printPart('-', date.getMonthValue());
    printPart('-', date.getDayOfMonth());
  }

  final void printTime(long nanos) {
    long seconds = nanos / NANOS_PER_SECOND;
    Digits.print(seconds / 3600, 2, printed);
    printPart(':', seconds / 60 % 60);
    printPart(':', seconds % 60);
    if (nanos % NANOS_PER_SECOND > 0) {
      printed.put('.');
      Digits.print(nanos % NANOS_PER_SECOND, FRACTION_DIGITS, printed);
      while (printed.buffer()[printed.size() - 1] == '0') {
        printed.size(printed.size() - 1);
      }
    }
  }

  final Span printTimestamp(long day, long nanos) {
    printed.clear();
    printDate(day);
    printed.put(' ');
    printTime(nanos);
    return printedText();
  }

  /** The days from 1970-01-01 to the date that starts the text. */
  final long day(Span text) {
    return LocalDate.of(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2)).toEpochDay();
  }

  /** The nanoseconds from midnight to the time that starts at the offset and ends the text. */
  final long nanos(Span text, int at) {
    long value =
        (digits(text, at, 2) * 60L + digits(text, at + 3, 2)) * 60 + digits(text, at + 6, 2);
    int fraction = at + TIME_LENGTH + 1;
    for (int i = fraction; i < fraction + FRACTION_DIGITS; i++) {
      value = value * 10 + (i < text.length() ? digits(text, i, 1) : 0);
    }
    return value;
  }

  /** The same in coarser units, each of so many nanoseconds. */
  final long units(Span text, int at, long unit) {
    long nanos = nanos(text, at);
    if (nanos % unit != 0) {
      throw misfit(text);
    }
    return nanos / unit;
  }

  private int digits(Span text, int at, int count) {
    int value = 0;
    for (int i = at; i < at + count; i++) {
      if (i >= text.length() || !Digits.isDigit(text.at(i))) {
        throw misfit(text);
      }
      value = value * 10 + (text.at(i) - '0');
    }
    return value;
  }

  private void printPart(char separator, long value) {
    printed.put(separator);
    Digits.print(value, 2, printed);
  }

  private static long nanosIn(TimeUnit unit) {
    return unit == TimeUnit.MILLIS ? 1_000_000 : unit == TimeUnit.MICROS ? 1_000 : 1;
  }

  private static String name(String kind, TimeUnit unit, boolean utc) {
    return kind + "(" + unit.name().toLowerCase(Locale.ROOT) + (utc ? ",utc)" : ")");
  }

  static final class Dates extends TimeSpelling {
    Dates(PrimitiveType stored) {
      super(stored, Type.DATE, "date");
    }

    @Override
    Span read(Values values) {
      printed.clear();
      printDate(values.nextBits());
      return printedText();
    }

    @Override
    void write(Span text, ColumnWriter column) {
      if (text.length() != DATE_LENGTH) {
        throw misfit(text);
      }
      writeWhole(day(text), column);
    }
  }

  /** Times of day are text, which orders as they do. */
  static final class Times extends TimeSpelling {
    private final long unit;

    Times(PrimitiveType stored, TimeLogicalTypeAnnotation time) {
      super(stored, Type.TEXT, name("time", time.getUnit(), time.isAdjustedToUTC()));
      unit = nanosIn(time.getUnit());
    }

    @Override
    Span read(Values values) {
      long value = values.nextBits();
      if (value < 0 || value > NANOS_PER_DAY / unit) {
        throw unreadable(
            value + " is not a time of day",
            "correct the value, or leave the column out with select");
      }
      printed.clear();
      printTime(value * unit);
      return printedText();
    }

    @Override
    void write(Span text, ColumnWriter column) {
      writeWhole(units(text, 0, unit), column);
    }
  }

  static final class Timestamps extends TimeSpelling {
    private final long unit;
    private final long unitsPerDay;

    Timestamps(PrimitiveType stored, TimestampLogicalTypeAnnotation time) {
      super(stored, Type.TIMESTAMP, name("timestamp", time.getUnit(), time.isAdjustedToUTC()));
      unit = nanosIn(time.getUnit());
      unitsPerDay = NANOS_PER_DAY / unit;
    }

    @Override
    Span read(Values values) {
      long value = values.nextBits();
      return printTimestamp(
          Math.floorDiv(value, unitsPerDay), Math.floorMod(value, unitsPerDay) * unit);
    }

    @Override
    void write(Span text, ColumnWriter column) {
      long day = day(text);
      long time = units(text, DATE_LENGTH + 1, unit);
      // Nanoseconds span only the years 1677 to 2262, and wrap around beyond them.
      long value = day * unitsPerDay + time;
      if (Math.floorDiv(value, unitsPerDay) != day) {
        throw misfit(text);
      }
      writeWhole(value, column);
    }
  }

  /** The timestamps of Hive, Impala and Spark: nanoseconds of the day, then the Julian day. */
  static final class Int96 extends TimeSpelling {
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;

    private final ByteBuffer bytes =
        ByteBuffer.allocate(Long.BYTES + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    Int96(PrimitiveType stored) {
      super(stored, Type.TIMESTAMP, "int96");
    }

    @Override
    Span read(Values values) {
      Span value = values.nextBytes();
      System.arraycopy(value.buffer(), value.start(), bytes.array(), 0, bytes.capacity());
      long nanos = bytes.getLong(0);
      long day = (long) bytes.getInt(Long.BYTES) - JULIAN_DAY_OF_1970;
      return printTimestamp(
          day + Math.floorDiv(nanos, NANOS_PER_DAY), Math.floorMod(nanos, NANOS_PER_DAY));
    }

    @Override
    void write(Span text, ColumnWriter column) {
      bytes.putLong(0, nanos(text, DATE_LENGTH + 1));
      bytes.putInt(Long.BYTES, (int) day(text) + JULIAN_DAY_OF_1970);
      writeBytes(bytes.array(), 0, bytes.capacity(), column);
    }
  }
}
