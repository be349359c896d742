package io.howdah.operator.rowwise;

import io.howdah.expression.Binder;
import io.howdah.expression.Condition;
import io.howdah.expression.Truth;
import io.howdah.operator.Counts;
import io.howdah.operator.Layout;
import io.howdah.operator.RowOperator;
import io.howdah.option.Scalar;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Check;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fails on a row for which {@code each} is not true. The run checks {@code min-rows} on its counts.
 */
public final class CheckOperator implements RowOperator {
  private final Check step;
  private final Schema schema;
  private final Binder binder;
  private final @Nullable Condition each;
  private int[] shownColumns = {};

  public CheckOperator(Check step, Schema schema, Map<String, String> parameters) {
    this.step = step;
    this.schema = schema;
    binder = new Binder(schema, parameters);
    Scalar condition = step.each();
    each = condition == null ? null : binder.condition(condition);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public BitSet needs(BitSet wanted) {
    BitSet used = binder.columnsUsed();
    shownColumns = IntStream.concat(used.stream(), wanted.stream()).distinct().toArray();
    return Layout.including(wanted, shownColumns);
  }

  @Override
  public RowSink into(RowSink next, Counts counts) {
    return new Evaluating(step, next, counts) {
      @Override
      Row evaluate(Row row) {
        check(row);
        return row;
      }
    };
  }

  public void check(Row row) {
    if (each != null && each.test(row) != Truth.TRUE) {
      throw step.failure(
          step.each() + " is not true where " + Layout.describe(schema, row, shownColumns));
    }
  }
}
