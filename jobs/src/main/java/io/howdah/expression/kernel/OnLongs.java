package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import io.howdah.value.Calendar;
import io.howdah.value.Decimal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * A function of days, whole seconds and counts, which takes a batch in one loop over longs. It is
 * null if an argument is. A null's long may be anything, so the loop must not throw.
 */
abstract class OnLongs extends Kernel {
  /** Wider numbers are cut to this, which is still far beyond every calendar. */
  private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE);

  private final Expression expression;
  private final Kernel[] operands;
  private final NumberVector[] arguments;
  private final long[][] longs;
  private final long[][] roundedDown;
  private final NumberVector result;
  private final int scale;
  private final Decimal number = new Decimal();

  /**
   * The results have so many places. A first operand that is text is a constant, and no argument.
   */
  OnLongs(Call call, int scale) {
    this.scale = scale;
    expression = call.expression;
    int first = expression.operand(0).type().isText() ? 1 : 0;
    operands = Arrays.copyOfRange(call.operands(), first, expression.operands().size());
    arguments = new NumberVector[operands.length];
    longs = new long[operands.length][];
    roundedDown = new long[operands.length][call.capacity];
    result = new NumberVector(call.capacity);
  }

  /** With one argument, the second is the first again. */
  abstract void compute(long[] first, long[] second, long[] out, int[] rows, int size);

  @Override
  public final Vector evaluate(Batch batch, Selection rows) {
    for (int i = 0; i < operands.length; i++) {
      arguments[i] = operands[i].numbers(batch, rows);
      longs[i] = wholes(arguments[i], rows, roundedDown[i]);
    }
    compute(longs[0], longs[longs.length - 1], result.reset(scale), rows.rows(), rows.size());
    for (NumberVector argument : arguments) {
      result.setNullsOf(argument, rows);
    }
    if (expression.source() != null) {
      markBeyondCalendar(batch, rows);
    }
    return result;
  }

  private long[] wholes(NumberVector numbers, Selection rows, long[] room) {
    if (numbers.isWide()) {
      roundWideDown(numbers, rows, room);
    } else if (numbers.scale() > 0) {
      divide(numbers.values(), Decimal.power(numbers.scale()), room, rows.rows(), rows.size());
    } else {
      return numbers.values();
    }
    return room;
  }

  private static void divide(long[] values, long unit, long[] out, int[] rows, int size) {
    for (int i = 0; i < size; i++) {
      out[rows[i]] = Math.floorDiv(values[rows[i]], unit);
    }
  }

  private void roundWideDown(NumberVector numbers, Selection rows, long[] out) {
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if (!numbers.isNull(row)) {
        BigDecimal whole = numbers.get(row, number).toBigDecimal().setScale(0, RoundingMode.FLOOR);
        out[row] = whole.min(LARGEST).max(LARGEST.negate()).longValue();
      }
    }
  }

  /** The only bad value is a date or a timestamp that lies too far off. */
  private void markBeyondCalendar(Batch batch, Selection rows) {
    boolean isDate = expression.type().kind() == DataType.Kind.DATE;
    long perDay = isDate ? 1 : Calendar.SECONDS_PER_DAY * Decimal.power(scale);
    long first = Calendar.FIRST_DAY * perDay;
    long end = (Calendar.LAST_DAY + 1) * perDay;
    long[] values = result.values();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if ((values[row] < first || values[row] >= end) && !result.isNull(row)) {
        result.setNull(row);
        batch.bad().mark(row, TimeConversions.beyondCalendar(expression));
      }
    }
  }
}
