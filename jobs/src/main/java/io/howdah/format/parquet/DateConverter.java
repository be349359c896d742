package io.howdah.format.parquet;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import io.howdah.value.Calendar;
import io.howdah.value.Decimal;
import java.io.IOException;
import java.util.Map;
import org.apache.parquet.column.ColumnWriter;

/** Dates, in the years 1 to 9999 as in expressions. */
final class DateConverter extends Converter {
  private final WallClock clock;
  private final Decimal number = new Decimal();

  DateConverter(Field field, WallClock clock) {
    super(field);
    this.clock = clock;
  }

  @Override
  void fill(PlainValues values, int count, Vector into, Map<Integer, BadValueException> problems)
      throws IOException {
    long[] days = ((NumberVector) into).reset(0);
    values.read(days, count);
    if (allWithin(days, count, clock.firstUnchangedDay(), Calendar.LAST_DAY)) {
      return;
    }
    for (int row = 0; row < count; row++) {
      days[row] = clock.day(days[row]);
      if (!Calendar.hasDay(days[row])) {
        problems.put(row, outsideCalendar(days[row]));
      }
    }
  }

  @Override
  void write(Vector from, int row, ColumnWriter column) {
    NumberVector days = (NumberVector) from;
    boolean plain = days.scale() == 0 && !days.isWide();
    writeInteger(plain ? days.values()[row] : days.get(row, number).saturatedInt(), column);
  }
}
