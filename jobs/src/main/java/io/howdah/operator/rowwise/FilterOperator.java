package io.howdah.operator.rowwise;

import io.howdah.expression.Binder;
import io.howdah.expression.Condition;
import io.howdah.expression.Truth;
import io.howdah.operator.Counter;
import io.howdah.operator.Counts;
import io.howdah.operator.Layout;
import io.howdah.operator.Measure;
import io.howdah.operator.RowOperator;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Filter;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the rows where a condition is true. */
public final class FilterOperator implements RowOperator {
  private final Filter step;
  private final Schema schema;
  private final Binder binder;
  private final Condition condition;

  public FilterOperator(Filter step, Schema schema, Map<String, String> parameters) {
    this.step = step;
    this.schema = schema;
    binder = new Binder(schema, parameters);
    condition = binder.condition(step.condition());
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public BitSet needs(BitSet wanted) {
    return Layout.including(wanted, binder.columnsUsed().stream().toArray());
  }

  @Override
  public RowSink into(RowSink next, Counts counts) {
    Counter droppedOnNull = counts.of(step, Measure.DROPPED_ON_NULL);
    return new Evaluating(step, next, counts) {
      @Override
      @Nullable Row evaluate(Row row) {
        Truth truth = condition.test(row);
        if (truth == Truth.NULL) {
          droppedOnNull.increment();
        }
        return truth == Truth.TRUE ? row : null;
      }
    };
  }
}
