package io.howdah.expression;

import io.howdah.error.BadValueException;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Decimal;
import io.howdah.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Terms that compute numbers from numbers. */
final class Arithmetic {
  private Arithmetic() {}

  /** The value of an argument that counts something, and so must be whole. */
  static int wholeNumber(Decimal number, Tree source) {
    if (!number.isWhole()) {
      throw Readings.bad(
          source, number, "is not a whole number", "write round(" + source.written() + ")");
    }
    return number.saturatedInt();
  }

  private static Decimal withinLimit(Decimal result, Tree source) {
    if (!result.withinLimit()) {
      throw new BadValueException(
          source.label()
              + ": the result has more than "
              + Decimal.MOST_DIGITS
              + " digits on one side of the point",
          "round the operands, or filter such rows out first");
    }
    return result;
  }

  /** Operators of one precedence, applied from left to right. */
  static final class Chain extends NumberTerm {
    private final Tree tree;
    private final NumberTerm[] operands;
    private final char[] operators;
    private final Decimal result = new Decimal();

    Chain(Tree tree, List<Bound> operands) {
      this.tree = tree;
      this.operands = operands.stream().map(Bound::asNumber).toArray(NumberTerm[]::new);
      this.operators = tree.value().toCharArray();
    }

    @Override
    @Nullable Decimal number(Row row) {
      Decimal first = operands[0].number(row);
      Decimal sofar = first == null ? null : result.set(first);
      // A null does not end the loop: whether a value is bad must not depend on its neighbours.
      for (int i = 1; i < operands.length; i++) {
        Decimal operand = operands[i].number(row);
        sofar = sofar == null || operand == null ? null : apply(i, operand);
      }
      return sofar;
    }

    private Decimal apply(int position, Decimal operand) {
      switch (operators[position - 1]) {
        case '+':
          result.add(operand);
          break;
        case '-':
          result.subtract(operand);
          break;
        case '*':
          result.multiply(operand);
          break;
        default:
          if (operand.signum() == 0) {
            throw divisionByZero(tree.child(position));
          }
          result.divide(operand);
      }
      return withinLimit(result, tree);
    }

    private BadValueException divisionByZero(Tree divisor) {
      return new BadValueException(
          divisor.label() + ": '0' makes a division by zero in " + tree.written(),
          "write case when " + divisor.written() + " <> 0 then " + tree.written() + " end");
    }
  }

  static final class Negation extends NumberTerm {
    private final NumberTerm operand;
    private final Decimal result = new Decimal();

    Negation(NumberTerm operand) {
      this.operand = operand;
    }

    @Override
    @Nullable Decimal number(Row row) {
      Decimal number = operand.number(row);
      if (number == null) {
        return null;
      }
      result.set(number).negate();
      return result;
    }
  }

  static final class Round extends NumberTerm {
    private final Tree call;
    private final NumberTerm operand;
    private final @Nullable NumberTerm places;
    private final Decimal result = new Decimal();

    Round(Tree call, List<Bound> arguments) {
      this.call = call;
      operand = arguments.get(0).asNumber();
      places = arguments.size() > 1 ? arguments.get(1).asNumber() : null;
    }

    @Override
    @Nullable Decimal number(Row row) {
      Decimal number = operand.number(row);
      int kept = 0;
      if (places != null) {
        Decimal count = places.number(row);
        if (count == null) {
          return null;
        }
        kept = wholeNumber(count, call.child(1));
      }
      if (number == null) {
        return null;
      }
      result.set(number).round(kept);
      return withinLimit(result, call);
    }
  }
}
