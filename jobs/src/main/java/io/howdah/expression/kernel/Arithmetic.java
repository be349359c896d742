package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Source;
import io.howdah.value.Decimal;

/**
 * Operators of one precedence, from left to right. Each works on longs, and if those may have
 * overflowed, does its batch again in exact decimals.
 */
final class Arithmetic extends Kernel {
  private final Expression expression;
  private final Kernel[] operands;
  private final char[] operators;

  /** The result so far is in one, while the next is written to the other. */
  private final NumberVector[] results;

  private final Decimal first = new Decimal();
  private final Decimal second = new Decimal();

  Arithmetic(Call call) {
    expression = call.expression;
    operands = call.operands();
    operators = call.value().toCharArray();
    results = new NumberVector[] {new NumberVector(call.capacity), new NumberVector(call.capacity)};
  }

  static Decimal withinLimit(Decimal result, Expression blamed) {
    if (!result.withinLimit()) {
      throw new BadValueException(
          Strict.source(blamed).label(),
          "the result has more than " + Decimal.MOST_DIGITS + " digits on one side of the point",
          "round the operands, or filter such rows out first");
    }
    return result;
  }

  /** A null spares no operand: whether a value is bad must not depend on its neighbours. */
  @Override
  public Vector evaluate(Batch batch, Selection rows) {
    NumberVector left = operands[0].numbers(batch, rows);
    for (int position = 1; position < operands.length; position++) {
      NumberVector right = operands[position].numbers(batch, rows);
      NumberVector out = results[position & 1];
      if (onLongs(operators[position - 1], left, right, rows, out)) {
        out.setNullsOf(left, rows);
        out.setNullsOf(right, rows);
      } else {
        onDecimals(position, left, right, batch.with(rows), out);
      }
      left = out;
    }
    return left;
  }

  private static boolean onLongs(
      char operator, NumberVector left, NumberVector right, Selection rows, NumberVector out) {
    if (operator == '/' || left.isWide() || right.isWide()) {
      return false;
    }
    if (operator == '*') {
      int scale = left.scale() + right.scale();
      return scale <= Decimal.SMALL_DIGITS
          && multiply(left.values(), right.values(), out.reset(scale), rows.rows(), rows.size());
    }
    int scale = Math.max(left.scale(), right.scale());
    long leftFactor = Decimal.power(scale - left.scale());
    long rightFactor = Decimal.power(scale - right.scale()) * (operator == '-' ? -1 : 1);
    if (operator == '%') {
      return Math.max(left.bits(rows) + bits(leftFactor), right.bits(rows) + bits(rightFactor))
              < Long.SIZE
          && remainder(left.values(), leftFactor, right, rightFactor, out.reset(scale), rows);
    }
    return add(left.values(), leftFactor, right.values(), rightFactor, out.reset(scale), rows);
  }

  /** False if a product may have overflowed. */
  private static boolean multiply(long[] left, long[] right, long[] out, int[] rows, int size) {
    long leftBits = 0;
    long rightBits = 0;
    for (int i = 0; i < size; i++) {
      int row = rows[i];
      leftBits |= Math.abs(left[row]);
      rightBits |= Math.abs(right[row]);
      out[row] = left[row] * right[row];
    }
    return bits(leftBits) + bits(rightBits) < Long.SIZE;
  }

  /** False if a sum may have overflowed. */
  private static boolean add(
      long[] left,
      long leftFactor,
      long[] right,
      long rightFactor,
      long[] out,
      Selection selection) {
    int[] rows = selection.rows();
    long leftBits = 0;
    long rightBits = 0;
    for (int i = 0; i < selection.size(); i++) {
      int row = rows[i];
      leftBits |= Math.abs(left[row]);
      rightBits |= Math.abs(right[row]);
      out[row] = left[row] * leftFactor + right[row] * rightFactor;
    }
    return Math.max(
            bits(leftBits) + bits(leftFactor), bits(rightBits) + bits(Math.abs(rightFactor)))
        < Long.SIZE - 1;
  }

  /** False if a divisor is zero. */
  private static boolean remainder(
      long[] left,
      long leftFactor,
      NumberVector right,
      long rightFactor,
      long[] out,
      Selection rows) {
    long[] divisors = right.values();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if (divisors[row] != 0) {
        out[row] = (left[row] * leftFactor) % (divisors[row] * rightFactor);
      } else if (!right.isNull(row)) {
        return false;
      }
    }
    return true;
  }

  /** Takes magnitudes, of which that of the least long has the highest bit set. */
  private static int bits(long magnitudes) {
    return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
  }

  private void onDecimals(
      int position, NumberVector left, NumberVector right, Batch batch, NumberVector out) {
    out.reset();
    for (int i = 0; i < batch.rows().size(); i++) {
      int row = batch.rows().row(i);
      out.setNull(row);
      try {
        if (!left.isNull(row) && !right.isNull(row)) {
          out.set(row, apply(position, left.get(row, first), right.get(row, second)));
        }
      } catch (BadValueException problem) {
        batch.bad().mark(row, problem);
      }
    }
  }

  private Decimal apply(int position, Decimal into, Decimal operand) {
    switch (operators[position - 1]) {
      case '+':
        into.add(operand);
        break;
      case '-':
        into.subtract(operand);
        break;
      case '*':
        into.multiply(operand);
        break;
      case '%':
        into.remainder(divisor(position, operand));
        break;
      default:
        into.divide(divisor(position, operand));
    }
    return withinLimit(into, expression);
  }

  private Decimal divisor(int position, Decimal operand) {
    if (operand.signum() == 0) {
      throw divisionByZero(Strict.source(expression.operand(position)));
    }
    return operand;
  }

  private BadValueException divisionByZero(Source divisor) {
    String whole = Strict.source(expression).written();
    return new BadValueException(
        divisor.label(),
        "'0' makes a division by zero in " + whole,
        "write case when " + divisor.written() + " <> 0 then " + whole + " end");
  }
}
