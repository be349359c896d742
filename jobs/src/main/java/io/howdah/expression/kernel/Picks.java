package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;

/** The functions that evaluate all their arguments, of one kind, and give one of them. */
public final class Picks {
  private Picks() {}

  /** Computed empty text is null. */
  private static void take(Vector values, int row, Vector result) {
    if (values instanceof TextVector && ((TextVector) values).length(row) == 0) {
      result.setNull(row);
    } else {
      result.set(row, values, row);
    }
  }

  public static final class NullIf extends Kernel {
    private final Kernel[] sides;
    private final Comparison equal;
    private final Vector result;

    NullIf(Call call) {
      sides = call.operands();
      equal = new Comparison("=", call.expression.operand(1).isLiteral(), call.capacity);
      result = Vector.of(call.expression.type(), call.capacity);
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      Vector values = sides[0].evaluate(batch, rows);
      NumberVector same = equal.of(values, sides[1].evaluate(batch, rows), rows);
      result.reset();
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        if (same.isTrue(row)) {
          result.setNull(row);
        } else {
          take(values, row, result);
        }
      }
      return result;
    }
  }

  /** {@code greatest} and {@code least}, which skip nulls. */
  public static final class Extreme extends Kernel {
    private final Kernel[] operands;
    private final Vector[] arguments;
    private final int direction;
    private final Vector result;

    Extreme(Call call) {
      operands = call.operands();
      arguments = new Vector[operands.length];
      direction = call.value().equals("greatest") ? 1 : -1;
      result = Vector.of(call.expression.type(), call.capacity);
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      for (int i = 0; i < operands.length; i++) {
        arguments[i] = operands[i].evaluate(batch, rows);
      }
      result.reset();
      for (int i = 0; i < rows.size(); i++) {
        take(winner(rows.row(i)), rows.row(i), result);
      }
      return result;
    }

    private Vector winner(int row) {
      Vector best = arguments[0];
      for (int i = 1; i < arguments.length; i++) {
        Vector next = arguments[i];
        if (best.isNull(row)
            || (!next.isNull(row) && direction * next.compare(row, best, row) > 0)) {
          best = next;
        }
      }
      return best;
    }
  }
}
