package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import java.util.function.IntPredicate;

/**
 * {@code case} and {@code coalesce}, which evaluate for each row only the result that it chooses.
 */
final class Choices {
  private Choices() {}

  private abstract static class Choice extends Kernel {
    final Kernel[] operands;

    /** The rows that have no result yet. */
    final Selection open;

    final Selection chosen;
    private final Vector result;

    Choice(Call call) {
      operands = call.operands();
      open = new Selection(call.capacity);
      chosen = new Selection(call.capacity);
      result = Vector.of(call.expression.type(), call.capacity);
    }

    /** Settles some of the open rows. The others get the last operand. */
    abstract void choose(Batch batch);

    @Override
    public final Vector evaluate(Batch batch, Selection rows) {
      result.reset();
      open.where(rows, row -> true);
      choose(batch);
      take(operands[operands.length - 1].evaluate(batch, open), open);
      return result;
    }

    /** Gives the open rows for which a condition is true the values of an operand. */
    final void branch(IntPredicate condition, Kernel value, Batch batch) {
      chosen.where(open, condition);
      open.where(open, condition.negate());
      take(value.evaluate(batch, chosen), chosen);
    }

    final void take(Vector values, Selection rows) {
      for (int i = 0; i < rows.size(); i++) {
        result.set(rows.row(i), values, rows.row(i));
      }
    }
  }

  static final class Case extends Choice {
    Case(Call call) {
      super(call);
    }

    @Override
    void choose(Batch batch) {
      for (int when = 0; when < operands.length - 1 && open.size() > 0; when += 2) {
        branch(operands[when].numbers(batch, open)::isTrue, operands[when + 1], batch);
      }
    }
  }

  static final class CaseOf extends Choice {
    private final Comparison equal;
    private final Selection compared;

    CaseOf(Call call) {
      super(call);
      equal = new Comparison("=", false, call.capacity);
      compared = new Selection(call.capacity);
    }

    @Override
    void choose(Batch batch) {
      Vector subject = operands[0].evaluate(batch, open);
      for (int when = 1; when < operands.length - 1 && open.size() > 0; when += 2) {
        compared.where(open, row -> !subject.isNull(row));
        NumberVector same = equal.of(subject, operands[when].evaluate(batch, compared), compared);
        branch(row -> !subject.isNull(row) && same.isTrue(row), operands[when + 1], batch);
      }
    }
  }

  static final class Coalesce extends Choice {
    Coalesce(Call call) {
      super(call);
    }

    @Override
    void choose(Batch batch) {
      for (int i = 0; i < operands.length - 1 && open.size() > 0; i++) {
        Vector candidate = operands[i].evaluate(batch, open);
        take(candidate, chosen.where(open, row -> !candidate.isNull(row)));
        open.where(open, candidate::isNull);
      }
    }
  }
}
