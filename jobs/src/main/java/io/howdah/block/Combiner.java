package io.howdah.block;

import java.io.IOException;

/**
 * Shrinks entries before they are shuffled, for as long as that pays. It collects a cache-sized
 * batch at a time; after one that hardly shrank, it lets many pass before it tries again.
 */
public final class Combiner implements EntrySink {
  private static final long BATCH_BYTES = 1 << 20;
  private static final int FIRST_PAUSE_IN_BATCHES = 16;

  private final Collector collector;
  private final long batchBytes;
  private final EntrySink out;
  private long collected;
  private long emitted;
  private long toPass;
  private long pauseInBatches = FIRST_PAUSE_IN_BATCHES;

  /** The collector should have no memory limit of its own. */
  public Combiner(Collector collector, Scratch scratch, EntrySink out) {
    this.collector = collector;
    this.out = out;
    batchBytes = Math.min(BATCH_BYTES, scratch.memory());
  }

  @Override
  public void accept(Entry entry) throws IOException {
    if (toPass > 0) {
      toPass--;
      out.accept(entry);
    } else {
      collect(entry);
    }
  }

  public void flush() throws IOException {
    emitted = 0;
    collector.drainTo(this::emit);
    if (emitted * 4 > collected * 3) {
      toPass = collected * pauseInBatches;
      pauseInBatches *= 2;
    } else {
      pauseInBatches = FIRST_PAUSE_IN_BATCHES;
    }
    collected = 0;
  }

  private void collect(Entry entry) throws IOException {
    collected++;
    collector.accept(entry);
    if (collector.bytes() > batchBytes) {
      flush();
    }
  }

  private void emit(Entry entry) throws IOException {
    emitted++;
    out.accept(entry);
  }
}
