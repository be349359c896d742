package io.howdah.operator.dedup;

import io.howdah.block.Merger;
import io.howdah.operator.Collecting;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Layout;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.BitSet;

/** Keeps one of each row: the whole row is the key. */
public final class WholeRowDedup implements ShuffleOperator {
  private final Schema schema;
  private final Layout layout;

  public WholeRowDedup(Schema schema) {
    this.schema = schema;
    layout = new Layout(schema.everyColumn().stream().toArray(), new int[0]);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public BitSet needs(Feed side, BitSet wanted) {
    return schema.everyColumn();
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    return task.merging(
        Merger.KEEP_FIRST,
        exchange::sendHeld,
        entries -> row -> entries.accept(layout.encode(row)));
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    return new Collecting(task.merge(Merger.KEEP_FIRST), layout.decodingInto(out, schema));
  }
}
