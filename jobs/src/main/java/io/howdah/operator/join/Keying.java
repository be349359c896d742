package io.howdah.operator.join;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.block.EntrySink;
import io.howdah.count.Counter;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.exchange.MapSide;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import io.howdah.operator.held.Misses;
import java.io.IOException;

/** Turns a side's rows into entries, and settles those with a null key, which match nothing. */
final class Keying implements MapSide {

  private final RowPacker packer;
  private final EntrySink keyed;
  private final Exchange exchange;
  private final int[] compared;
  private final boolean keepsUnmatched;
  private final Lane keylessLane;
  private final Counter nullKeys;
  private final Counter unmatched;

  Keying(
      JoinNode node, Feed side, RowPacker packer, EntrySink keyed, Exchange exchange, Task task) {
    this.packer = packer;
    this.keyed = keyed;
    this.exchange = exchange;
    compared = node.input(side).positions(node.compared(side));
    keepsUnmatched = node.kind.keepsUnmatched(side);
    keylessLane = side == Feed.LEFT ? Lane.KEYLESS_LEFT : Lane.KEYLESS_RIGHT;
    nullKeys = task.counter(node, Misses.nullKeys(side));
    unmatched = task.counter(node, Misses.unmatched(side));
  }

  @Override
  public void accept(Batch batch) throws IOException {
    if (!batch.mayHaveNulls(compared)) {
      packer.packAll(batch, keyed);
      return;
    }
    Selection rows = batch.rows();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if (batch.nulls(row, compared) > 0) {
        acceptKeyless(batch, row);
      } else {
        keyed.accept(packer.pack(batch, row));
      }
    }
  }

  private void acceptKeyless(Batch batch, int row) throws IOException {
    nullKeys.increment();
    unmatched.increment();
    if (keepsUnmatched) {
      exchange.sendToAny(keylessLane, packer.pack(batch, row));
    }
  }
}
