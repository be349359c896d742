package io.howdah.operator.sort;

import io.howdah.block.Collector;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Sorter;
import io.howdah.operator.Collecting;
import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.RankingOperator;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.ByteSink;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Top;
import java.io.IOException;
import java.util.Map;

/** Keeps the first rows of each key, by sorting each bucket by key and rank. */
public final class TopOperator extends RankingOperator {
  private final Top step;

  public TopOperator(Top step, Schema schema, Map<String, String> parameters) {
    super(schema, step.by(), step.order(), parameters);
    this.step = step;
  }

  @Override
  public boolean hasOneKey() {
    return keyColumns.length == 0;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    Counter nullKeys = task.counts().of(step, Measure.NULL_KEYS);
    return task.combining(
        new FirstOfEachKey(new Sorter(ranking, task.scratch(), Long.MAX_VALUE), step.count()),
        exchange::sendHeld,
        entries ->
            row -> {
              entries.accept(ranking.encode(row));
              nullKeys.add(row.anyNull(keyColumns) ? 1 : 0);
            });
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Sorter sorter = new Sorter(ranking, task.scratch(), task.scratch().memory());
    return new Collecting(new FirstOfEachKey(sorter, step.count()), ranking.decodingInto(out));
  }

  private static final class FirstOfEachKey implements Collector {
    private final Sorter sorter;
    private final long count;
    private final ByteSink key = new ByteSink();
    private long seen;

    FirstOfEachKey(Sorter sorter, long count) {
      this.sorter = sorter;
      this.count = count;
    }

    @Override
    public void accept(Entry entry) throws IOException {
      sorter.accept(entry);
    }

    @Override
    public long bytes() {
      return sorter.bytes();
    }

    @Override
    public void drainTo(EntrySink out) throws IOException {
      seen = 0;
      sorter.drainTo(
          entry -> {
            if (rankInKey(entry) <= count) {
              out.accept(entry);
            }
          });
    }

    private long rankInKey(Entry entry) {
      if (!entry.hasKey(key.buffer(), 0, key.size())) {
        key.clear();
        key.put(entry.buffer(), entry.keyStart(), entry.keyLength());
        seen = 0;
      }
      return ++seen;
    }
  }
}
