package io.howdah.format;

import static io.howdah.format.Statistics.GREATEST;
import static io.howdah.format.Statistics.LEAST;
import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.Vector;
import io.howdah.expression.kernel.Kernels;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.Column;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes of conditions the proofs, from one file's statistics, that no row of a group passes. */
final class Refuter {
  /** True only if the statistics, by field, rule out every row. */
  @FunctionalInterface
  interface Proof {
    boolean holds(IntFunction<Statistics> group);
  }

  private static final Proof NONE = group -> false;

  private final Function<Column, @Nullable Expression> fromFile;
  private final BitSet fields = new BitSet();

  /** The function gives a column's values in terms of columns whose ids are the file's fields. */
  Refuter(Function<Column, @Nullable Expression> fromFile) {
    this.fromFile = fromFile;
  }

  /** Those that the proofs so far ask about. */
  BitSet fields() {
    return fields;
  }

  Proof of(Expression condition) {
    List<Expression> operands = condition.operands();
    switch (condition.op()) {
      case AND:
        return anyOf(operands.stream().map(this::of).collect(toList()));
      case OR:
        return allOf(operands.stream().map(this::of).collect(toList()));
      case IS_NULL:
        return about(operands.get(0), column -> !column.mayHaveNulls);
      case NOT:
        return operands.get(0).op() == Op.IS_NULL
            ? about(operands.get(0).operand(0), column -> !column.mayHaveValues)
            : NONE;
      case COMPARE:
        String operator = requireNonNull(condition.value()).replace("!=", "<>");
        return operands.get(0).columns().isEmpty()
            ? compared(operands.get(1), mirrored(operator), operands.get(0))
            : compared(operands.get(0), operator, operands.get(1));
      case BETWEEN:
        Proof below = compared(operands.get(0), ">=", operands.get(1));
        Proof above = compared(operands.get(0), "<=", operands.get(2));
        return group -> below.holds(group) || above.holds(group);
      case IN:
        return allOf(
            operands.stream()
                .skip(1)
                .map(member -> compared(operands.get(0), "=", member))
                .collect(toList()));
      default:
        return NONE;
    }
  }

  private Proof compared(Expression subject, String operator, Expression other) {
    Vector constant = constant(other);
    if (constant == null) {
      return NONE;
    }
    return about(
        subject,
        column ->
            !column.mayHaveValues
                || constant.isNull(0)
                || (column.bounds != null && !admits(column.bounds, operator, constant)));
  }

  private static boolean admits(Vector bounds, String operator, Vector constant) {
    int least = bounds.compare(LEAST, constant, 0);
    int greatest = bounds.compare(GREATEST, constant, 0);
    return (operator.contains("<") && least < 0)
        || (operator.contains(">") && greatest > 0)
        || (operator.contains("=") && least <= 0 && greatest >= 0);
  }

  /** Statistics say nothing of a subject unless it is a field's values just as they are stored. */
  private Proof about(Expression subject, Predicate<Statistics> rulesOut) {
    Column column = unchanged(subject);
    Column stored = column == null ? null : unchanged(fromFile.apply(column));
    if (stored == null) {
      return NONE;
    }
    fields.set(stored.id());
    return group -> rulesOut.test(group.apply(stored.id()));
  }

  private static @Nullable Column unchanged(@Nullable Expression value) {
    if (value != null && value.op() == Op.RETYPE) {
      return unchanged(value.operand(0));
    }
    return value != null && value.op() == Op.COLUMN ? value.column() : null;
  }

  /** Null if it depends on the row, or is a bad value. */
  private static @Nullable Vector constant(Expression value) {
    if (!value.columns().isEmpty()) {
      return null;
    }
    Batch row = Batch.of(emptyList(), 1);
    Vector result = new Kernels(emptyList(), 1).compile(value).evaluate(row, row.rows().first(1));
    return row.bad().has(0) ? null : result;
  }

  private static String mirrored(String operator) {
    return operator.equals("<>")
        ? operator
        : operator.contains("<") ? operator.replace('<', '>') : operator.replace('>', '<');
  }

  private static Proof anyOf(List<Proof> proofs) {
    return group -> proofs.stream().anyMatch(proof -> proof.holds(group));
  }

  private static Proof allOf(List<Proof> proofs) {
    return group -> proofs.stream().allMatch(proof -> proof.holds(group));
  }
}
