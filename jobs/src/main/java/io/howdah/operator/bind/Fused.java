package io.howdah.operator.bind;

import io.howdah.operator.Counts;
import io.howdah.operator.RowOperator;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Row-wise steps run as one: each hands its row to the next by a call. */
final class Fused implements RowOperator {
  private final List<RowOperator> lastFirst = new ArrayList<>();
  private final Schema schema;

  Fused(List<Step> steps, Schema input, Map<String, String> parameters) {
    Schema current = input;
    for (Step step : steps) {
      RowOperator operator = Operators.rowWise(step, current, parameters);
      lastFirst.add(0, operator);
      current = operator.schema();
    }
    schema = current;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public BitSet needs(BitSet wanted) {
    BitSet needed = wanted;
    for (RowOperator operator : lastFirst) {
      needed = operator.needs(needed);
    }
    return needed;
  }

  @Override
  public RowSink into(RowSink next, Counts counts) {
    RowSink sink = next;
    for (RowOperator operator : lastFirst) {
      sink = operator.into(sink, counts);
    }
    return sink;
  }
}
