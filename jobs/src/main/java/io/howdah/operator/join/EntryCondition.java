package io.howdah.operator.join;

import io.howdah.batch.Batch;
import io.howdah.batch.Vector;
import io.howdah.block.Entry;
import io.howdah.block.EntryTable;
import io.howdah.block.HashJoin;
import io.howdah.bytes.ByteSource;
import io.howdah.logical.JoinNode;
import io.howdah.operator.held.PairCondition;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A join's {@code where} on entries: one streamed row against a batch of held ones at a time. */
final class EntryCondition implements HashJoin.Condition {
  /** Most keys have a few rows, and emptying a vector takes as long as it has room. */
  private static final int MOST_PAIRS = 64;

  private final PairCondition condition;
  private final boolean numbered;
  private final Batch pairs;

  /** The streamed side's fields, keys first, come before the held side's. */
  private final int streamedFields;

  private final int[] addresses;
  private final ByteSource source = new ByteSource();

  EntryCondition(JoinNode node, JoinSide held, int mostRows) {
    int capacity = Math.min(mostRows, MOST_PAIRS);
    List<Column> columns = new ArrayList<>(node.mergedKeys());
    columns.addAll(node.carried(held.feed.other()));
    streamedFields = columns.size();
    columns.addAll(node.carried(held.feed));
    condition = new PairCondition(node, columns, capacity);
    numbered = held.numbered;
    pairs = Batch.of(Column.types(columns), capacity);
    addresses = new int[capacity];
  }

  @Override
  public void select(EntryTable table, int first, Entry probe, HashJoin.Match match)
      throws IOException {
    int address = first;
    while (address != EntryTable.NONE) {
      int count = 0;
      for (;
          address != EntryTable.NONE && count < addresses.length;
          address = table.nextInChain(address)) {
        addresses[count++] = address;
      }
      fill(table, probe, count);
      condition.filter(
          pairs,
          matching -> {
            for (int i = 0; i < matching.rows().size(); i++) {
              match.accept(addresses[matching.rows().row(i)]);
            }
          });
    }
  }

  private void fill(EntryTable table, Entry probe, int count) {
    Vector[] columns = pairs.columns();
    for (Vector column : columns) {
      column.reset();
    }
    for (int row = 0; row < count; row++) {
      unpack(probe.key(source), row, 0, streamedFields);
      table.at(addresses[row]).value(source);
      if (numbered) {
        source.readVarint();
      }
      unpack(source, row, streamedFields, columns.length);
    }
    pairs.rows().first(count);
  }

  private void unpack(ByteSource fields, int row, int from, int to) {
    for (int column = from; column < to; column++) {
      pairs.column(column).unpack(row, fields);
    }
  }
}
