package io.howdah.operator.group;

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
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The first round of a group with {@code count(distinct)}. Each distinct value is a key of its own,
 * so it comes out once, as a partial group that counts one. The other aggregates are totalled as
 * usual.
 */
public final class DistinctRound implements ShuffleOperator {
  static final int KEY = 0;
  private static final int STATES = 1;
  private static final Schema PARTIAL_GROUPS = Schema.untyped(Arrays.asList("key", "states"));

  /** Follows the group's key in an entry of totals; otherwise, an aggregate's position plus one. */
  private static final int TOTALS = 0;

  private final Grouping grouping;
  private final ByteSink[] distinctKeys;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();

  public DistinctRound(Group step, Schema input, Map<String, String> parameters) {
    grouping = new Grouping(step, input, parameters);
    distinctKeys =
        Stream.generate(ByteSink::new).limit(grouping.aggregates().length).toArray(ByteSink[]::new);
  }

  @Override
  public Schema schema() {
    return PARTIAL_GROUPS;
  }

  @Override
  public BitSet needs(Feed side, BitSet wanted) {
    return grouping.columnsUsed();
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    RowSink nullKeys = grouping.nullKeyCounter(task);
    return task.merging(
        grouping,
        exchange::sendHeld,
        entries ->
            row -> {
              send(row, entries);
              nullKeys.accept(row);
            });
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Row partial = new Row(PARTIAL_GROUPS.width());
    ByteSource source = new ByteSource();
    return new Collecting(
        task.merge(grouping), merged -> out.accept(partialGroup(merged, source, partial)));
  }

  /** Evaluates everything before it sends anything, so that a bad row leaves no trace. */
  private void send(Row row, EntrySink entries) throws IOException {
    Aggregate[] aggregates = grouping.aggregates();
    for (int i = 0; i < aggregates.length; i++) {
      ByteSink key = distinctKeys[i];
      if (aggregates[i].distinct()
          && !aggregates[i].writeDistinctValue(row, startKey(row, i + 1, key))) {
        key.clear();
      }
    }
    int keyLength = startKey(row, TOTALS, bytes).size();
    grouping.start(row, bytes);
    entries.accept(entry.at(bytes, keyLength));
    for (ByteSink key : distinctKeys) {
      if (key.size() > 0) {
        entries.accept(entry.at(key, key.size()));
      }
    }
  }

  private ByteSink startKey(Row row, int tag, ByteSink key) {
    key.clear();
    key.putFields(row, grouping.keyColumns());
    key.putVarint(tag);
    return key;
  }

  private Row partialGroup(Entry merged, ByteSource source, Row partial) {
    merged.key(source);
    for (int i = 0; i < grouping.keyColumns().length; i++) {
      source.readField(partial, KEY);
    }
    partial.set(KEY, merged.buffer(), merged.keyStart(), source.position() - merged.keyStart());
    int tag = source.readLength();
    bytes.clear();
    if (tag == TOTALS) {
      merged.putValue(bytes);
    } else {
      countOne(tag - 1);
    }
    partial.set(STATES, bytes.buffer(), 0, bytes.size());
    return partial;
  }

  private void countOne(int counted) {
    Aggregate[] aggregates = grouping.aggregates();
    for (int i = 0; i < aggregates.length; i++) {
      if (i == counted) {
        aggregates[i].one(bytes);
      } else {
        aggregates[i].empty(bytes);
      }
    }
  }
}
