package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.value.DateField;

/** The year, month or day of dates. */
public final class DatePart extends Kernel {
  private final Kernel operand;
  private final DateField field;
  private final NumberVector result;

  DatePart(Call call) {
    operand = call.operand(0);
    field = DateField.valueOf(call.value().toUpperCase(java.util.Locale.ROOT));
    result = new NumberVector(call.capacity);
  }

  @Override
  public Vector evaluate(Batch batch, Selection rows) {
    NumberVector dates = operand.numbers(batch, rows);
    extract(dates.values(), result.reset(0), rows.rows(), rows.size());
    result.setNullsOf(dates, rows);
    return result;
  }

  private void extract(long[] days, long[] parts, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      parts[rows[i]] = field.of(days[rows[i]]);
    }
  }
}
