package io.howdah.inmemory;

import io.howdah.batch.Batch;
import io.howdah.logical.Feed;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The tasks and memory of a run in memory, and what its operators are told of their data. None of
 * it may change the rows. All is tiny, so that a few rows fill batches and spill.
 */
public final class Setup {
  private static final long FITS = 1;
  private static final long TOO_LARGE = 1L << 40;

  private final String name;
  int maps = 3;
  int reducers = 3;
  int buckets = 2;
  int batchRows = 4;
  int threads = 2;
  double share = 1;
  long memory = 600;
  long heldMemory = 1 << 20;
  long graphMemory = 1 << 20;
  long leftBytes = TOO_LARGE;
  long rightBytes = TOO_LARGE;
  int sightingsOfEachRow = 1;
  boolean oneTask;
  boolean trustworthy = true;
  @Nullable Boolean forcedToHold;
  boolean optimize = true;

  private Setup(String name) {
    this.name = name;
  }

  /** Nothing seems to fit in memory, so graphs take rounds. */
  public static Setup shuffle() {
    return new Setup("shuffle");
  }

  public static Setup oneTask() {
    Setup setup = new Setup("one task");
    setup.oneTask = true;
    return setup;
  }

  /** That side of a join seems to fit in every task. A graph's edges are on the left. */
  public static Setup small(Feed side) {
    return new Setup("small " + side).seeming(side, FITS);
  }

  /** Each row is sampled so often that all but rare keys are hot. */
  public static Setup hotKeys(Feed larger) {
    Setup setup = new Setup("hot keys, more on the " + larger).seeming(larger, 2 * TOO_LARGE);
    setup.sightingsOfEachRow = 20;
    return setup;
  }

  /** A graph or a side is to be held in memory, and outgrows it after a few rows. */
  public static Setup outgrown() {
    return new Setup("outgrown").forcingHold(true).graphMemory(100).heldMemory(100);
  }

  /** One that neither spills nor splits a small table. */
  public static Setup roomy() {
    return new Setup("roomy").tasks(1, 1).memory(1 << 20).batchRows(Batch.MOST_ROWS);
  }

  /** One for each way in which an operator can run. */
  public static List<Setup> all() {
    return List.of(
        shuffle(),
        oneTask(),
        small(Feed.LEFT),
        small(Feed.RIGHT),
        hotKeys(Feed.LEFT),
        hotKeys(Feed.RIGHT),
        outgrown(),
        roomy());
  }

  public static Setup random(Random random) {
    return all()
        .get(random.nextInt(all().size()))
        .tasks(1 + random.nextInt(4), 1 + random.nextInt(4))
        .sharing(random.nextDouble())
        .memory(1_000L << random.nextInt(8))
        .batchRows(1 + random.nextInt(2 << random.nextInt(8)));
  }

  /** The reducers are also the tasks that share a graph. */
  public Setup tasks(int mapTasks, int reduceTasks) {
    maps = mapTasks;
    reducers = reduceTasks;
    return this;
  }

  public Setup memory(long bytes) {
    memory = bytes;
    return this;
  }

  /** The share of its rows that the filters of every side seem to keep. */
  public Setup sharing(double kept) {
    share = kept;
    return this;
  }

  public Setup heldMemory(long bytes) {
    heldMemory = bytes;
    return this;
  }

  public Setup graphMemory(long bytes) {
    graphMemory = bytes;
    return this;
  }

  public Setup batchRows(int rows) {
    batchRows = rows;
    return this;
  }

  /** The size that a sample gives a side. */
  public Setup seeming(Feed side, long bytes) {
    leftBytes = side == Feed.LEFT ? bytes : leftBytes;
    rightBytes = side == Feed.LEFT ? rightBytes : bytes;
    return this;
  }

  /** As {@code howdah.strategy} does. */
  public Setup forcingHold(boolean hold) {
    forcedToHold = hold;
    return this;
  }

  public Setup withDoubtfulSamples() {
    trustworthy = false;
    return this;
  }

  /** As {@code howdah.optimize=false} does. */
  public Setup withoutRules() {
    optimize = false;
    return this;
  }

  @Override
  public String toString() {
    return "%s: %d maps, %d reducers, %d bytes, batches of %d, optimize %s"
        .formatted(name, maps, reducers, memory, batchRows, optimize);
  }
}
