package io.howdah.operator.dedup;

import io.howdah.block.Entry;
import io.howdah.operator.Collecting;
import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.RankingOperator;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.ByteSink;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Dedup;
import java.util.Map;

/** Keeps the first row of each key, and every row whose key has a null. */
public final class KeyedDedup extends RankingOperator {
  private final Dedup step;

  public KeyedDedup(Dedup step, Schema schema, Map<String, String> parameters) {
    super(schema, step.by(), step.order(), parameters);
    this.step = step;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Counter nullKeys = task.counts().of(step, Measure.NULL_KEYS);
    return task.merging(
        this::keepEarlier,
        exchange::sendHeld,
        entries ->
            row -> {
              Entry entry = ranking.encode(row);
              if (row.anyNull(keyColumns)) {
                nullKeys.increment();
                exchange.sendToAny(Lane.KEYLESS_LEFT, entry);
              } else {
                entries.accept(entry);
              }
            });
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    return new Collecting(task.merge(this::keepEarlier), ranking.decodingInto(out));
  }

  private boolean keepEarlier(Entry kept, Entry arrived, ByteSink merged) {
    if (ranking.compareRanks(arrived, kept) >= 0) {
      return false;
    }
    arrived.putValue(merged);
    return true;
  }
}
