package io.howdah.operator.group;

import io.howdah.block.Entry;
import io.howdah.block.Merger;
import io.howdah.expression.Aggregate;
import io.howdah.expression.Binder;
import io.howdah.operator.Columns;
import io.howdah.operator.Counter;
import io.howdah.operator.Layout;
import io.howdah.operator.Measure;
import io.howdah.operator.Task;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Group;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;

/** A group step bound to its input. A group's value is the state of each aggregate in turn. */
final class Grouping implements Merger {
  private final Group step;
  private final int[] keyColumns;
  private final Aggregate[] aggregates;
  private final BitSet columnsUsed;
  private final Schema schema;
  private final ByteSource first = new ByteSource();
  private final ByteSource second = new ByteSource();

  Grouping(Group step, Schema input, Map<String, String> parameters) {
    this.step = step;
    keyColumns = input.positions(step.by());
    Binder binder = new Binder(input, parameters);
    aggregates = step.compute().stream().map(binder::aggregate).toArray(Aggregate[]::new);
    columnsUsed = Layout.including(binder.columnsUsed(), keyColumns);
    Columns columns = new Columns(step);
    String fix = "Give the total another name with as.";
    Arrays.stream(keyColumns).forEach(column -> columns.add(input.column(column), fix));
    Arrays.stream(aggregates).forEach(aggregate -> columns.add(aggregate.column(), fix));
    schema = columns.schema();
  }

  Schema schema() {
    return schema;
  }

  int[] keyColumns() {
    return keyColumns;
  }

  Aggregate[] aggregates() {
    return aggregates;
  }

  BitSet columnsUsed() {
    return (BitSet) columnsUsed.clone();
  }

  /** Counts a row if its key has a null. */
  RowSink nullKeyCounter(Task task) {
    Counter nullKeys = task.counts().of(step, Measure.NULL_KEYS);
    return row -> nullKeys.add(row.anyNull(keyColumns) ? 1 : 0);
  }

  /** Appends the value of a group of one row. Distinct counts start empty. */
  void start(Row row, ByteSink states) {
    for (Aggregate aggregate : aggregates) {
      if (aggregate.distinct()) {
        aggregate.empty(states);
      } else {
        aggregate.start(row, states);
      }
    }
  }

  @Override
  public boolean merge(Entry kept, Entry arrived, ByteSink merged) {
    if (kept.valueLength() == 0) {
      return false;
    }
    kept.value(first);
    arrived.value(second);
    for (Aggregate aggregate : aggregates) {
      aggregate.merge(first, second, merged);
    }
    return true;
  }
}
