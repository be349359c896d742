package io.howdah.exchange;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;

/** The way from a step's map side to its reduce side. */
public abstract class Exchange {
  /** The seed of the hash that chooses buckets; spills split further with higher ones. */
  private static final int SEED = 0;

  private final int reducers;
  private final int bucketsPerReducer;
  private int turn;

  /** Each reducer takes a run of neighbouring buckets. */
  protected Exchange(int reducers, int bucketsPerReducer) {
    this.reducers = reducers;
    this.bucketsPerReducer = bucketsPerReducer;
  }

  /** An exchange within one task, which has one bucket and hands each entry straight on. */
  public static Exchange direct(Function<Lane, EntrySink> lanes) {
    Map<Lane, EntrySink> sinks = new EnumMap<>(Lane.class);
    return new Exchange(1, 1) {
      @Override
      public void send(int bucket, Lane lane, Entry entry) throws IOException {
        sinks.computeIfAbsent(lane, lanes).accept(entry);
      }
    };
  }

  public abstract void send(int bucket, Lane lane, Entry entry) throws IOException;

  public final int buckets() {
    return reducers * bucketsPerReducer;
  }

  public final int bucketOf(Entry entry) {
    return buckets() == 1 ? 0 : entry.part(buckets(), SEED);
  }

  public final void sendByKey(Lane lane, Entry entry) throws IOException {
    send(bucketOf(entry), lane, entry);
  }

  /** Sends an entry of a one-sided step. */
  public final void sendHeld(Entry entry) throws IOException {
    sendByKey(Lane.HELD, entry);
  }

  /** Sends to each reducer in turn. That depends on row order alone, so a retry does the same. */
  public final void sendToAny(Lane lane, Entry entry) throws IOException {
    turn = turn + 1 == reducers ? 0 : turn + 1;
    send(bucketOf(entry) % bucketsPerReducer + turn * bucketsPerReducer, lane, entry);
  }

  /** Sends a copy to each bucket that {@link #sendToAny} may choose for the same key. */
  public final void sendToAll(Lane lane, Entry entry) throws IOException {
    for (int bucket = bucketOf(entry) % bucketsPerReducer;
        bucket < buckets();
        bucket += bucketsPerReducer) {
      send(bucket, lane, entry);
    }
  }
}
