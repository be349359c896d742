package io.howdah.operator.group;

import io.howdah.block.Entry;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.logical.AggregateNode;
import java.util.List;

/** The states of all of a group's totals, one after another in an entry's value. */
final class States implements Merger {
  private final Accumulator[] totals;
  private final ByteSource first = new ByteSource();
  private final ByteSource second = new ByteSource();

  States(List<AggregateNode.Total> totals) {
    this.totals =
        totals.stream()
            .map(total -> Accumulator.of(total, new Cells()))
            .toArray(Accumulator[]::new);
  }

  /** An entry with no states is left as it is. */
  @Override
  public boolean merge(Entry kept, Entry arrived, ByteSink merged) {
    if (kept.valueLength() == 0) {
      return false;
    }
    kept.value(first);
    arrived.value(second);
    for (Accumulator total : totals) {
      total.merge(first, second, merged);
    }
    return true;
  }

  /** The group that has every row, as it is before the first. */
  Entry ofNoRows(AggregateNode node) {
    ByteSink bytes = new ByteSink();
    Subtotals.putKeyOfAll(node, bytes);
    int keyLength = bytes.size();
    for (Accumulator total : totals) {
      total.empty(bytes);
    }
    return new Entry().at(bytes, keyLength);
  }

  /** Appends one total's state for no rows. */
  void empty(int total, ByteSink out) {
    totals[total].empty(out);
  }
}
