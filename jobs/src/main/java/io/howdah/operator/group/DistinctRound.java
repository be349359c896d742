package io.howdah.operator.group;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.BatchSink;
import io.howdah.batch.PackedNumbers;
import io.howdah.block.Combiner;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.expression.Aggregate;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.Feed;
import io.howdah.logical.NodeInput;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.List;

/**
 * The first round of a group with {@code count(distinct)}. Each distinct value is a key of its own,
 * so it comes out once, as a partial group that counts one. The other totals are made as usual.
 */
public final class DistinctRound implements ExchangeOperator {
  /**
   * Leads the key of an entry of those other totals. A value's is led by its total's position plus
   * one.
   */
  private static final int PLAIN = 0;

  /** A group's values lie in all buckets, so combining them pays only if all groups fit. */
  private static final long MOST_COMBINED_BYTES = 8 << 20;

  private final AggregateNode node;
  private final List<AggregateNode.Total> plain;
  private final States allStates;
  private final ByteSink bytes = new ByteSink();
  private final ByteSink group = new ByteSink();
  private final ByteSink fields = new ByteSink();
  private final ByteSource source = new ByteSource();
  private final Span field = new Span();
  private final Entry entry = new Entry();
  private final Entry partial = new Entry();
  private final Entry row = new Entry();

  public DistinctRound(AggregateNode node) {
    this.node = node;
    plain = node.totals.stream().filter(total -> !isDistinct(total)).collect(toList());
    allStates = new States(node.totals);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    MapSide groups =
        PartialAggregation.of(node, plain, group -> exchange.sendHeld(tagged(PLAIN, group)), task);
    Combiner values = task.combiner(Merger.KEEP_FIRST, exchange::sendHeld);
    List<BatchSink> sinks = new ArrayList<>();
    sinks.add(plain.isEmpty() ? withoutValues(groups, task) : groups);
    for (int total = 0; total < node.totals.size(); total++) {
      if (isDistinct(node.totals.get(total))) {
        sinks.add(sendingValues(total, values));
      }
    }
    return MapSide.of(
        batch -> {
          for (BatchSink sink : sinks) {
            sink.accept(batch);
          }
        },
        () -> {
          groups.finish();
          values.flush();
        });
  }

  @Override
  public ReduceSide reduceSide(Emitter out, Task task) {
    EntrySink rows = out.rows(emptyList(), node.output());
    Combiner groups =
        task.combiner(allStates, MOST_COMBINED_BYTES, group -> rows.accept(asFields(group)));
    return new Collecting(
            task.merge(new States(plain)), merged -> groups.accept(partialGroup(merged)))
        .then(groups::flush);
  }

  /** With no other totals, only a row that sends no value has to make its group known. */
  private BatchSink withoutValues(BatchSink groups, Task task) {
    NodeInput input = node.input(Feed.LEFT);
    int[] keys = input.positions(node.keys);
    int argument = input.position(node.totals.get(0).argument);
    Counter nullKeys = task.counter(node, Measure.NULL_KEYS);
    return batch -> {
      if (batch.column(argument).mayHaveNulls(batch.rows())) {
        groups.accept(batch);
      } else {
        nullKeys.add(batch.rowsWithNull(keys));
      }
    };
  }

  private static boolean isDistinct(AggregateNode.Total total) {
    return total.function == Aggregate.Function.COUNT_DISTINCT;
  }

  private BatchSink sendingValues(int total, EntrySink out) {
    List<Column> key = new ArrayList<>(node.keys);
    key.add(node.totals.get(total).argument);
    RowPacker packer = new RowPacker(node.input(Feed.LEFT), key, emptyList());
    int argument = packer.keys()[node.keys.size()];
    EntrySink values = Subtotals.before(value -> out.accept(tagged(total + 1, value)), node);
    return batch -> {
      for (int i = 0; i < batch.rows().size(); i++) {
        int row = batch.rows().row(i);
        if (!batch.column(argument).isNull(row)) {
          values.accept(packer.pack(batch, row));
        }
      }
    };
  }

  private Entry tagged(int tag, Entry untagged) {
    bytes.clear();
    bytes.putVarint(tag);
    int keyLength = bytes.size() + untagged.keyLength();
    bytes.put(untagged.buffer(), untagged.keyStart(), untagged.length());
    return entry.at(bytes, keyLength);
  }

  /** The group's key, and a state for each of its totals. */
  private Entry partialGroup(Entry merged) {
    int tag = merged.key(source).readLength();
    int keyStart = source.position();
    for (int key = 0; key < node.groupKeys.size(); key++) {
      source.skipField();
    }
    int keyLength = source.position() - keyStart;
    group.clear();
    group.put(merged.buffer(), keyStart, keyLength);
    for (int total = 0; total < node.totals.size(); total++) {
      if (tag == total + 1) {
        PackedNumbers.put(1, 0, group);
      } else if (tag == PLAIN && !isDistinct(node.totals.get(total))) {
        source.readPacked(field).appendTo(group);
      } else {
        allStates.empty(total, group);
      }
    }
    return partial.at(group, keyLength);
  }

  private Entry asFields(Entry combined) {
    fields.clear();
    fields.putField(combined.buffer(), combined.keyStart(), combined.keyLength());
    fields.putField(combined.buffer(), combined.valueStart(), combined.valueLength());
    return row.at(fields, 0);
  }
}
