package io.howdah.operator.held;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.count.Counter;
import io.howdah.exchange.MapSide;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.operator.Task;
import java.io.IOException;

/**
 * Settles, before they are shuffled, the rows of a join's side whose key the other side surely
 * lacks.
 */
public final class ThinnedSide implements MapSide {
  private final int[] keys;
  private final KeyFilter filter;
  private final Selection kept;
  private final Counter nullKeys;
  private final Counter unmatched;
  private final MapSide shuffled;

  public ThinnedSide(
      JoinNode join, Feed side, KeyFilter.Source other, int capacity, MapSide shuffled, Task task) {
    this.shuffled = shuffled;
    keys = join.input(side).positions(join.keys(side));
    filter = new KeyFilter(other, keys, capacity);
    kept = new Selection(capacity);
    nullKeys = task.counter(join, Misses.nullKeys(side));
    unmatched = task.counter(join, Misses.unmatched(side));
  }

  @Override
  public void accept(Batch batch) throws IOException {
    if (filter.rests(batch.rows().size())) {
      shuffled.accept(batch);
      return;
    }
    filter.select(batch, kept);
    nullKeys.add(batch.rowsWithNull(keys));
    unmatched.add(batch.rows().size() - kept.size());
    if (kept.size() > 0) {
      shuffled.accept(batch.with(kept));
    }
  }

  @Override
  public void finish() throws IOException {
    shuffled.finish();
  }
}
