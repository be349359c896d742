package io.howdah.operator;

import io.howdah.block.Collector;
import io.howdah.block.Combiner;
import io.howdah.block.EntrySink;
import io.howdah.block.HashMerge;
import io.howdah.block.Merger;
import io.howdah.block.Scratch;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import java.io.IOException;
import java.util.function.Function;

/** What the operators of one task work with. */
public final class Task {
  private final Strategy strategy;
  private final Scratch scratch;
  private final Counts counts;

  public Task(Strategy strategy, Scratch scratch, Counts counts) {
    this.strategy = strategy;
    this.scratch = scratch;
    this.counts = counts;
  }

  public Strategy strategy() {
    return strategy;
  }

  public Scratch scratch() {
    return scratch;
  }

  public Counts counts() {
    return counts;
  }

  /** The same task, for rows that another one counts. */
  public Task uncounted() {
    return new Task(strategy, scratch, new Counts());
  }

  /** A map side that merges entries with equal keys while that pays. */
  public MapSide merging(Merger merger, EntrySink out, Function<EntrySink, RowSink> encoder) {
    return combining(new HashMerge(merger, scratch, Long.MAX_VALUE), out, encoder);
  }

  /** A map side whose entries pass through a collector while that pays. */
  public MapSide combining(
      Collector collector, EntrySink out, Function<EntrySink, RowSink> encoder) {
    Combiner combiner = new Combiner(collector, scratch, out);
    RowSink rows = encoder.apply(combiner);
    return new MapSide() {
      @Override
      public void accept(Row row) throws IOException {
        rows.accept(row);
      }

      @Override
      public void finish() throws IOException {
        combiner.flush();
      }
    };
  }

  /** Merges each bucket's entries by key, within this task's memory. */
  public HashMerge merge(Merger merger) {
    return new HashMerge(merger, scratch, scratch.memory());
  }
}
