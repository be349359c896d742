package io.howdah.job.stage;

import io.howdah.operator.Threads;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.mapreduce.JobID;

/**
 * What the tasks of a job in this JVM make once and share. Hadoop's local runner offers them no
 * channel but a static one.
 */
public final class SharedByTasks {
  private static final Map<JobID, Map<Integer, FutureTask<Object>>> BY_JOB =
      new ConcurrentHashMap<>();

  private SharedByTasks() {}

  /** The first task to ask makes it, and the others wait. */
  public static Object get(JobID job, int key, Callable<Object> maker) throws IOException {
    FutureTask<Object> making =
        BY_JOB
            .computeIfAbsent(job, unused -> new ConcurrentHashMap<>())
            .computeIfAbsent(key, unused -> new FutureTask<>(maker));
    making.run();
    return Threads.resultOf(making);
  }

  /** For a job that has ended. */
  public static void forget(JobID job) {
    BY_JOB.remove(job);
  }
}
