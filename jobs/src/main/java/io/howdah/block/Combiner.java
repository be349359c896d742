package io.howdah.block;

import java.io.IOException;

/** Shrinks entries before they are shuffled, a cache full at a time, for as long as that pays. */
public final class Combiner implements EntrySink {
  private static final long CACHED_BYTES = 1 << 20;

  private final Collector collector;
  private final long mostBytes;
  private final EntrySink out;
  private long collected;
  private long emitted;
  private final Backoff backoff = new Backoff();

  /** The collector should have no memory limit of its own. */
  public Combiner(Collector collector, Scratch scratch, EntrySink out) {
    this(collector, CACHED_BYTES, scratch, out);
  }

  /** Collects so many bytes at a time, if the task has them. */
  public Combiner(Collector collector, long bytes, Scratch scratch, EntrySink out) {
    this.collector = collector;
    this.out = out;
    mostBytes = Math.min(bytes, scratch.memory());
  }

  @Override
  public void accept(Entry entry) throws IOException {
    if (backoff.passes(1)) {
      out.accept(entry);
    } else {
      collect(entry);
    }
  }

  public void flush() throws IOException {
    emitted = 0;
    collector.drainTo(this::emit);
    backoff.tried(collected, emitted);
    collected = 0;
  }

  private void collect(Entry entry) throws IOException {
    collected++;
    collector.accept(entry);
    if (collector.bytes() > mostBytes) {
      flush();
    }
  }

  private void emit(Entry entry) throws IOException {
    emitted++;
    out.accept(entry);
  }
}
