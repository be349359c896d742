package io.howdah.job.stage;

import io.howdah.error.Causes;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.jspecify.annotations.Nullable;

/**
 * The first failure of each job that runs in this JVM. Hadoop's local runner only logs a task's
 * exception and lets the other tasks run on, and offers no channel but a static one to do better.
 */
public final class LocalFailures {
  private static final Map<String, Throwable> FIRST_BY_JOB = new ConcurrentHashMap<>();

  private LocalFailures() {}

  /** Also makes the job's other tasks stop. It does nothing for a job on a cluster. */
  public static void record(JobID job, Throwable failure) {
    if (isLocal(job)) {
      FIRST_BY_JOB.putIfAbsent(job.toString(), failure);
    }
  }

  /**
   * Passes a task's failure on to whoever runs its job, and gives what the task is to throw. That
   * quotes no row: even a local job's log is open to others if the job runs in a launcher.
   */
  public static RuntimeException passOn(JobContext task, Throwable failure) {
    if (!isLocal(task.getJobID())) {
      return FailureFiles.conceal(task.getConfiguration(), failure);
    }
    record(task.getJobID(), Causes.explain(failure));
    return stopped(task.getJobID());
  }

  /** The failure of a job that has ended, which is then forgotten. */
  public static @Nullable Throwable take(JobID job) throws InterruptedException {
    // The runner marks a job as failed a moment before it logs why.
    for (int wait = 0;
        wait < 50 && isLocal(job) && !FIRST_BY_JOB.containsKey(job.toString());
        wait++) {
      Thread.sleep(10);
    }
    return FIRST_BY_JOB.remove(job.toString());
  }

  private static boolean isLocal(JobID job) {
    return job.getJtIdentifier().startsWith("local");
  }

  public static void stopIfFailed(JobID job) {
    if (!FIRST_BY_JOB.isEmpty() && FIRST_BY_JOB.containsKey(job.toString())) {
      throw stopped(job);
    }
  }

  private static RuntimeException stopped(JobID job) {
    return new IllegalStateException("Stopped, as " + job + " has failed");
  }
}
