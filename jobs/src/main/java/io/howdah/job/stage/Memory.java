package io.howdah.job.stage;

import io.howdah.operator.held.HeldTable;
import io.howdah.option.Options;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;

/** How a task's heap is shared out. */
public final class Memory {
  /** Overrides the bytes of entries that a task holds. */
  private static final String OVERRIDE = "howdah.memory";

  /** Addresses in an arena are ints, and a larger table gains nothing over one that has spilled. */
  private static final long MOST_ENTRY_BYTES = 256 << 20;

  private static final long MOST_GRAPH_BYTES = 1 << 30;
  private static final long MOST_SORT_BYTES = 1 << 30;
  private static final long MOST_OUTPUT_BYTES = 128 << 20;

  private static final int HELD_PERCENT = 25;

  private final long heap;
  private final int tasks;
  private final long override;
  private final boolean local;

  private Memory(long heap, Configuration configuration) {
    this.heap = heap;
    tasks = Engine.tasksPerJvm(configuration);
    local = Engine.isLocal(configuration);
    override =
        Options.of(OVERRIDE, Options.MAIN, configuration.getTrimmed(OVERRIDE, "0"))
            .number(Options.MAIN, 0, 0, MOST_GRAPH_BYTES);
  }

  /** From this JVM's real heap, which local tasks share. */
  public static Memory ofThisTask(Configuration configuration) {
    return new Memory(
        Runtime.getRuntime().maxMemory()
            / configuration.getInt(Engine.LOCAL_RUNS, 1)
            / Engine.tasksPerJvm(configuration),
        configuration);
  }

  /** What the job's map tasks will have, as seen at launch. */
  public static Memory ofMapTasks(Configuration configuration) {
    return of(TaskType.MAP, configuration);
  }

  public static Memory ofReduceTasks(Configuration configuration) {
    return of(TaskType.REDUCE, configuration);
  }

  private static Memory of(TaskType tasks, Configuration configuration) {
    if (Engine.isLocal(configuration)) {
      return ofThisTask(configuration);
    }
    String options = new JobConf(configuration).getTaskJavaOpts(tasks);
    return new Memory((long) JobConf.parseMaximumHeapSizeMB(options) << 20, configuration);
  }

  public long heap() {
    return heap;
  }

  /** An eighth: an array that doubles takes three times its content for a moment. */
  public long entries() {
    return override > 0 ? override : Math.min(MOST_ENTRY_BYTES, heap / 8);
  }

  /**
   * A task that walks a graph needs no shuffle buffer. At its peak a graph takes half the heap, as
   * some collectors keep a third for new objects.
   */
  public long graph() {
    return override > 0 ? override : Math.min(MOST_GRAPH_BYTES, heap * 2 / 5);
  }

  /** For the pages of a columnar file that is being read. */
  public long input() {
    return heap / 6;
  }

  /** For all the sides that a job holds, which local tasks share. */
  public long held() {
    return override > 0
        ? override
        : Math.min(HeldTable.MOST_BYTES, heap * tasks * HELD_PERCENT / 100);
  }

  /** For a Parquet row group. */
  public long output() {
    return Math.min(MOST_OUTPUT_BYTES, heap / 10);
  }

  /** Larger splits save containers, which local tasks do not have. */
  public long sortBuffer(boolean holding) {
    return Math.min(MOST_SORT_BYTES, heap * ((local ? 30 : 40) - yielded(holding)) / 100);
  }

  /** The share of a reducer's heap that holds fetched blocks, which stay there while it reduces. */
  public static float fetchedShare(boolean holding) {
    return (35 - yielded(holding)) / 100f;
  }

  /**
   * A held side is seldom as large as it may be, and the shuffle's buffers make room for most of
   * that.
   */
  private static int yielded(boolean holding) {
    return holding ? HELD_PERCENT * 3 / 5 : 0;
  }
}
