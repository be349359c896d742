package io.howdah.operator.dedup;

import io.howdah.block.Merger;
import io.howdah.operator.Collecting;
import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.Layout;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.operator.rowwise.CheckOperator;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Check;
import java.util.BitSet;
import java.util.Map;

/** Fails on two rows with the same key. As in {@code dedup}, a key with a null repeats nothing. */
public final class UniqueCheck implements ShuffleOperator {
  private final Check step;
  private final CheckOperator rowCheck;
  private final int[] keyColumns;
  private Layout layout;

  public UniqueCheck(Check step, Schema schema, Map<String, String> parameters) {
    this.step = step;
    rowCheck = new CheckOperator(step, schema, parameters);
    keyColumns = schema.positions(step.unique());
    layout = Layout.keyed(keyColumns, schema.everyColumn());
  }

  @Override
  public Schema schema() {
    return rowCheck.schema();
  }

  @Override
  public BitSet needs(Feed side, BitSet wanted) {
    layout = Layout.keyed(keyColumns, wanted);
    return rowCheck.needs(Layout.including(wanted, keyColumns));
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Counter nullKeys = task.counts().of(step, Measure.NULL_KEYS);
    return row -> {
      rowCheck.check(row);
      if (row.anyNull(keyColumns)) {
        nullKeys.increment();
        exchange.sendToAny(Lane.KEYLESS_LEFT, layout.encode(row));
      } else {
        exchange.sendHeld(layout.encode(row));
      }
    };
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Merger refuse =
        (kept, arrived, merged) -> {
          Row row = new Row(schema().width());
          layout.decode(arrived, row);
          throw step.failure("more than one row has " + Layout.describe(schema(), row, keyColumns));
        };
    return new Collecting(task.merge(refuse), layout.decodingInto(out, schema()));
  }
}
