package io.howdah.expression;

import static java.util.stream.Collectors.toList;

import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The comparison operators, {@code between} and {@code in}. */
final class Comparisons {
  private Comparisons() {}

  static boolean isEquality(String operator) {
    return operator.equals("=") || operator.equals("<>") || operator.equals("!=");
  }

  static TruthTerm compare(String operator, List<Bound> sides) {
    Type type = isEquality(operator) ? Types.forEquality(sides) : Types.forOrdering(sides);
    Bound left = sides.get(0);
    Bound right = sides.get(1);
    Truth[] answers = answers(operator);
    if (type == Type.NUMBER) {
      return new ByOrder<Decimal>(left.asNumber()::number, right.asNumber()::number, answers);
    }
    return isEquality(operator)
        ? new SameText(left.as(type), right.as(type), operator.equals("="))
        : new ByOrder<Span>(left.as(type)::text, right.as(type)::text, answers);
  }

  static TruthTerm between(List<Bound> operands) {
    Type type = Types.forOrdering(operands);
    Bound subject = operands.get(0);
    Bound low = operands.get(1);
    Bound high = operands.get(2);
    return type == Type.NUMBER
        ? new Between<Decimal>(
            subject.asNumber()::number, low.asNumber()::number, high.asNumber()::number)
        : new Between<Span>(subject.as(type)::text, low.as(type)::text, high.as(type)::text);
  }

  static TruthTerm in(List<Bound> operands) {
    Type type = Types.forEquality(operands);
    List<Term> terms = operands.stream().map(operand -> operand.as(type)).collect(toList());
    return new In(terms.get(0), terms.subList(1, terms.size()));
  }

  /** The operator's answers when the left side is less, equal and greater. */
  private static Truth[] answers(String operator) {
    String signs = operator.equals("!=") ? "<>" : operator;
    return new Truth[] {
      Truth.of(signs.contains("<")), Truth.of(signs.contains("=")), Truth.of(signs.contains(">"))
    };
  }

  private interface Operand<V> {
    @Nullable V value(Row row);
  }

  private static final class ByOrder<V extends Comparable<V>> extends TruthTerm {
    private final Operand<V> left;
    private final Operand<V> right;
    private final Truth[] answers;

    ByOrder(Operand<V> left, Operand<V> right, Truth[] answers) {
      this.left = left;
      this.right = right;
      this.answers = answers;
    }

    @Override
    public Truth test(Row row) {
      V first = left.value(row);
      V second = right.value(row);
      return first == null || second == null
          ? Truth.NULL
          : answers[Integer.signum(first.compareTo(second)) + 1];
    }
  }

  private static final class SameText extends TruthTerm {
    private final Term left;
    private final Term right;
    private final boolean wanted;

    SameText(Term left, Term right, boolean wanted) {
      this.left = left;
      this.right = right;
      this.wanted = wanted;
    }

    @Override
    public Truth test(Row row) {
      Span first = left.text(row);
      Span second = right.text(row);
      return first == null || second == null
          ? Truth.NULL
          : Truth.of(first.sameAs(second) == wanted);
    }
  }

  /** Evaluates its subject once: as two comparisons, nested ranges would take exponential time. */
  private static final class Between<V extends Comparable<V>> extends TruthTerm {
    private final Operand<V> subject;
    private final Operand<V> low;
    private final Operand<V> high;

    Between(Operand<V> subject, Operand<V> low, Operand<V> high) {
      this.subject = subject;
      this.low = low;
      this.high = high;
    }

    @Override
    public Truth test(Row row) {
      V value = subject.value(row);
      V least = low.value(row);
      V most = high.value(row);
      if (value == null) {
        return Truth.NULL;
      }
      if ((least != null && value.compareTo(least) < 0)
          || (most != null && value.compareTo(most) > 0)) {
        return Truth.FALSE;
      }
      return least == null || most == null ? Truth.NULL : Truth.TRUE;
    }
  }

  /** Looks the constants up by hash, and tries the other members in turn. */
  private static final class In extends TruthTerm {
    private final Term subject;
    private final Set<Span> constants = new HashSet<>();
    private final Term[] others;

    In(Term subject, List<Term> members) {
      this.subject = subject;
      List<Term> rest = new ArrayList<>();
      for (Term member : members) {
        Span value = member.isConstant() ? Constants.valueOf(member) : null;
        if (value == null) {
          rest.add(member);
        } else {
          constants.add(value);
        }
      }
      others = rest.toArray(new Term[0]);
    }

    @Override
    public Truth test(Row row) {
      Span value = subject.text(row);
      if (value == null) {
        return Truth.NULL;
      }
      return constants.contains(value) ? Truth.TRUE : amongOthers(value, row);
    }

    private Truth amongOthers(Span value, Row row) {
      Truth answer = Truth.FALSE;
      for (Term other : others) {
        Span member = other.text(row);
        if (member == null) {
          answer = Truth.NULL;
        } else if (member.sameAs(value)) {
          return Truth.TRUE;
        }
      }
      return answer;
    }
  }
}
