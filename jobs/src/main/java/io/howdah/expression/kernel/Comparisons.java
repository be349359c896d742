package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import io.howdah.bytes.Span;
import io.howdah.expression.tree.Expression;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The comparison operators, {@code between} and {@code in}. Each evaluates its subject once. */
final class Comparisons {
  private Comparisons() {}

  static final class Compare extends Kernel {
    private final Kernel[] sides;
    private final Comparison comparison;

    Compare(Call call) {
      sides = call.operands();
      comparison =
          new Comparison(call.value(), call.expression.operand(1).isLiteral(), call.capacity);
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      return comparison.of(sides[0].evaluate(batch, rows), sides[1].evaluate(batch, rows), rows);
    }
  }

  static final class NotDistinct extends Kernel {
    private final Kernel[] sides;
    private final Comparison equal;
    private final NumberVector result;

    NotDistinct(Call call) {
      sides = call.operands();
      equal = new Comparison("=", call.expression.operand(1).isLiteral(), call.capacity);
      result = new NumberVector(call.capacity);
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      Vector left = sides[0].evaluate(batch, rows);
      Vector right = sides[1].evaluate(batch, rows);
      NumberVector same = equal.of(left, right, rows);
      long[] answers = result.reset(0);
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        answers[row] = same.isTrue(row) || (left.isNull(row) && right.isNull(row)) ? 1 : 0;
      }
      return result;
    }
  }

  static final class Between extends Kernel {
    private final Kernel[] operands;
    private final Comparison atLeast;
    private final Comparison atMost;

    Between(Call call) {
      operands = call.operands();
      atLeast = new Comparison(">=", call.expression.operand(1).isLiteral(), call.capacity);
      atMost = new Comparison("<=", call.expression.operand(2).isLiteral(), call.capacity);
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      Vector subject = operands[0].evaluate(batch, rows);
      NumberVector above = atLeast.of(subject, operands[1].evaluate(batch, rows), rows);
      NumberVector below = atMost.of(subject, operands[2].evaluate(batch, rows), rows);
      if (above.mayHaveNulls() || below.mayHaveNulls()) {
        bothWithNulls(above, below, rows);
      } else {
        both(above.values(), below.values(), rows.rows(), rows.size());
      }
      return above;
    }

    private static void both(long[] into, long[] other, int[] rows, int size) {
      for (int i = 0; i < size; i++) {
        into[rows[i]] &= other[rows[i]];
      }
    }

    private static void bothWithNulls(NumberVector into, NumberVector other, Selection rows) {
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        boolean otherIsFalse = !other.isNull(row) && !other.isTrue(row);
        if (into.isTrue(row) || otherIsFalse) {
          into.set(row, other, row);
        }
      }
    }
  }

  /** Looks the literals up by hash, and tries the other members in turn. */
  static final class In extends Kernel {
    private static final int START_BITS = 10;

    private final Kernel subject;
    private final Set<Span> literals = new HashSet<>();

    /** A bit for the start of each literal, which rules out most other values sooner. */
    private final BitSet starts = new BitSet(1 << START_BITS);

    private final List<Kernel> others = new ArrayList<>();
    private final Comparison equal;
    private final NumberVector result;
    private final Selection unfound;
    private final ByteSink key = new ByteSink();
    private final Span span = new Span();

    In(Call call) {
      subject = call.operand(0);
      equal = new Comparison("=", false, call.capacity);
      result = new NumberVector(call.capacity);
      unfound = new Selection(call.capacity);
      for (int position = 1; position < call.expression.operands().size(); position++) {
        Expression member = call.expression.operand(position);
        if (member.isLiteral() && member.value() != null) {
          ByteSink packed = new ByteSink(0);
          new Literal(member, 1).values.packKey(0, packed);
          literals.add(new Span().set(packed));
          starts.set(startBit(packed));
        } else {
          others.add(call.operand(position));
        }
      }
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      Vector values = subject.evaluate(batch, rows);
      result.reset(0);
      unfound.where(rows, row -> !settles(values, row));
      for (int i = 0; i < others.size() && unfound.size() > 0; i++) {
        NumberVector same = equal.of(values, others.get(i).evaluate(batch, unfound), unfound);
        unfound.where(unfound, row -> !finds(same, row));
      }
      return result;
    }

    /** Sets the answer that the literals give, and tells whether that is final. */
    private boolean settles(Vector values, int row) {
      if (values.isNull(row)) {
        result.setNull(row);
        return true;
      }
      key.clear();
      values.packKey(row, key);
      boolean found = starts.get(startBit(key)) && literals.contains(span.set(key));
      result.values()[row] = found ? 1 : 0;
      return found;
    }

    private static int startBit(ByteSink packed) {
      long start = Bytes.partialWord(packed.buffer(), 0, Math.min(packed.size(), Long.BYTES - 1));
      return (int) ((start * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - START_BITS));
    }

    private boolean finds(NumberVector same, int row) {
      if (same.isNull(row) || same.isTrue(row)) {
        result.set(row, same, row);
      }
      return same.isTrue(row);
    }
  }
}
