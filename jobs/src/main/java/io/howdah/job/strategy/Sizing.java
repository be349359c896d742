package io.howdah.job.strategy;

import io.howdah.job.stage.Engine;
import io.howdah.job.stage.Memory;
import org.apache.hadoop.conf.Configuration;

/** How many tasks and buckets a job gets, from the size of its data. */
public final class Sizing {

  private static final String SPLIT_LIMIT = "mapreduce.input.fileinputformat.split.maxsize";

  // A container takes seconds to start, so it should get seconds of work.
  private static final long CLUSTER_SPLIT_BYTES = 256 << 20;
  private static final long CLUSTER_REDUCER_BYTES = 512 << 20;
  private static final int MOST_MAPS = 20_000;
  private static final int MOST_REDUCERS = 2_000;
  private static final int MOST_CLUSTER_SHARES = 32;

  /** Below this, starting another local task costs more than it saves. */
  private static final long SMALLEST_LOCAL_TASK_BYTES = 2 << 20;

  private static final long EDGES_PER_SHARE = 5_000;

  /**
   * A bucket's hash table should stay near a core's cache, and a mapper fills fewer blocks faster.
   */
  private static final long BUCKET_BYTES = 4 << 20;

  /** More buckets would make a mapper's blocks too small; reducers split them further instead. */
  static final int MOST_BUCKETS = 8_192;

  private final Configuration configuration;
  private final boolean local;
  private final int cores;
  private final boolean oneFile;
  public final Memory memory;

  /**
   * @param oneFile whether one task must write all the rows
   */
  public Sizing(Configuration configuration, boolean oneFile) {
    this.oneFile = oneFile;
    this.configuration = configuration;
    local = Engine.isLocal(configuration);
    cores = Engine.tasksPerJvm(configuration);
    memory = Memory.ofMapTasks(configuration);
  }

  int reducers(long shuffledBytes) {
    return givenOr(reducersNeeded(shuffledBytes));
  }

  /**
   * Whether one reducer would get all of so little input. Its mappers would then save less time
   * than it takes to start them and to fetch their output.
   */
  boolean needsOneTask(long weight) {
    return reducersNeeded(weight) == 1 && weight <= configuration.getLongBytes(SPLIT_LIMIT, weight);
  }

  /** A side may come to be held by the mappers or by the reducers. */
  long heldBytes() {
    return Math.min(memory.held(), Memory.ofReduceTasks(configuration).held());
  }

  /** Local tasks read a held side once between them. Elsewhere it may double a task's reading. */
  public long mostBytesReread() {
    return local ? Long.MAX_VALUE : CLUSTER_SPLIT_BYTES;
  }

  /** How many tasks share the walking of a graph. */
  int shares(long edges) {
    return givenOr(atMost(local ? cores : MOST_CLUSTER_SHARES, edges / EDGES_PER_SHARE));
  }

  int bucketsPerReducer(long heldBytes, int reducers) {
    return atMost(MOST_BUCKETS / reducers, divideUp(heldBytes / reducers, BUCKET_BYTES));
  }

  /**
   * The size of a split. Locally, equal splits keep every core busy to the end.
   *
   * @param largest the most that suits the job; a split of a huge input may exceed it
   */
  public long splitBytes(long weight, long largest) {
    long chosen = Math.min(largest, CLUSTER_SPLIT_BYTES);
    if (local) {
      long tasks = cores * divideUp(divideUp(weight, largest), cores);
      chosen = Math.max(SMALLEST_LOCAL_TASK_BYTES, divideUp(weight, Math.max(tasks, 1)));
    }
    return Math.max(
        Math.max(1, weight / MOST_MAPS),
        Math.min(chosen, configuration.getLongBytes(SPLIT_LIMIT, chosen)));
  }

  private int reducersNeeded(long bytes) {
    return local
        ? atMost(cores, bytes / SMALLEST_LOCAL_TASK_BYTES)
        : atMost(MOST_REDUCERS, divideUp(bytes, CLUSTER_REDUCER_BYTES));
  }

  private int givenOr(int chosen) {
    return oneFile ? 1 : Reducers.givenOr(chosen, configuration);
  }

  private static int atMost(int most, long wanted) {
    return (int) Math.max(1, Math.min(most, wanted));
  }

  private static long divideUp(long amount, long divisor) {
    return amount / divisor + (amount % divisor == 0 ? 0 : 1);
  }
}
