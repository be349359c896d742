package io.howdah.operator.group;

import static java.util.Collections.singletonList;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.expression.Aggregate;
import io.howdah.operator.Collecting;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Group;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Totals each group, from rows or from what a {@link DistinctRound} made of them. */
public final class GroupOperator implements ShuffleOperator {
  private final Grouping grouping;
  private final Feed source;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();

  public GroupOperator(Group step, Schema input, Map<String, String> parameters) {
    grouping = new Grouping(step, input, parameters);
    source = step.rounds() == 1 ? Feed.LEFT : Feed.PREVIOUS;
  }

  @Override
  public Schema schema() {
    return grouping.schema();
  }

  @Override
  public List<Feed> feeds() {
    return singletonList(source);
  }

  @Override
  public BitSet needs(Feed side, BitSet wanted) {
    return grouping.columnsUsed();
  }

  @Override
  public boolean hasOneKey() {
    return grouping.keyColumns().length == 0;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    if (feed == Feed.PREVIOUS) {
      return task.merging(
          grouping, exchange::sendHeld, entries -> row -> entries.accept(fromPartialGroup(row)));
    }
    RowSink nullKeys = grouping.nullKeyCounter(task);
    return task.merging(
        grouping,
        exchange::sendHeld,
        entries ->
            row -> {
              entries.accept(fromRow(row));
              nullKeys.accept(row);
            });
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Totals totals = new Totals(out);
    return new Collecting(task.merge(grouping), totals) {
      @Override
      public void finish() throws IOException {
        if (hasOneKey() && !totals.any) {
          totals.accept(ofNoRows());
        }
      }
    };
  }

  private Entry fromRow(Row row) {
    bytes.clear();
    bytes.putFields(row, grouping.keyColumns());
    int keyLength = bytes.size();
    grouping.start(row, bytes);
    return entry.at(bytes, keyLength);
  }

  private Entry fromPartialGroup(Row row) {
    bytes.clear();
    for (int field = 0; field < row.width(); field++) {
      bytes.put(row.buffer(field), row.start(field), row.length(field));
    }
    return entry.at(bytes, row.length(DistinctRound.KEY));
  }

  private Entry ofNoRows() {
    bytes.clear();
    for (Aggregate aggregate : grouping.aggregates()) {
      aggregate.empty(bytes);
    }
    return entry.at(bytes, 0);
  }

  /** Turns finished groups into rows. */
  private final class Totals implements EntrySink {
    private final RowSink out;
    private final Row row = new Row(schema().width());
    private final ByteSource group = new ByteSource();
    private boolean any;

    Totals(RowSink out) {
      this.out = out;
    }

    @Override
    public void accept(Entry finished) throws IOException {
      finished.key(group);
      int field = 0;
      for (; field < grouping.keyColumns().length; field++) {
        group.readField(row, field);
      }
      for (Aggregate aggregate : grouping.aggregates()) {
        aggregate.finish(group, row, field++);
      }
      any = true;
      out.accept(row);
    }
  }
}
