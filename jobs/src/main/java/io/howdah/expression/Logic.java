package io.howdah.expression;

import io.howdah.row.Row;
import java.util.List;

/** {@code and}, {@code or}, {@code not} and {@code is null}. */
final class Logic {
  private Logic() {}

  /** A chain that stops at the first decisive answer: false for and, true for or. */
  static final class Chain extends TruthTerm {
    private final TruthTerm[] links;
    private final Truth decisive;
    private final Truth otherwise;

    Chain(List<Bound> links, Truth decisive) {
      this.links = links.stream().map(Bound::asCondition).toArray(TruthTerm[]::new);
      this.decisive = decisive;
      this.otherwise = decisive.not();
    }

    @Override
    public Truth test(Row row) {
      Truth answer = otherwise;
      for (TruthTerm link : links) {
        Truth truth = link.test(row);
        if (truth == decisive) {
          return truth;
        }
        if (truth == Truth.NULL) {
          answer = truth;
        }
      }
      return answer;
    }
  }

  static final class Not extends TruthTerm {
    private final TruthTerm operand;

    Not(TruthTerm operand) {
      this.operand = operand;
    }

    @Override
    public Truth test(Row row) {
      return operand.test(row).not();
    }
  }

  static final class IsNull extends TruthTerm {
    private final Term operand;

    IsNull(Term operand) {
      this.operand = operand;
    }

    @Override
    public Truth test(Row row) {
      return Truth.of(operand.result(row) == null);
    }
  }
}
