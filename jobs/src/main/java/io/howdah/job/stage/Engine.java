package io.howdah.job.stage;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Whether jobs run in this JVM or on YARN, and how many tasks share a heap. */
public final class Engine {
  public static final String LOCAL_MAPS = "mapreduce.local.map.tasks.maximum";
  public static final String LOCAL_REDUCES = "mapreduce.local.reduce.tasks.maximum";

  /** How many runs go on at once in this JVM, and share its heap and cores. */
  public static final String LOCAL_RUNS = "howdah.local-runs";

  private Engine() {}

  public static boolean isLocal(Configuration configuration) {
    return configuration
        .get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }

  /** Whether the cluster demands that rows never lie in clear on a node's own disk. */
  public static boolean encryptsSpills(Configuration configuration) {
    return configuration.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false);
  }

  public static void runOneTaskAtATime(Configuration local) {
    local.setInt(LOCAL_MAPS, 1);
    local.setInt(LOCAL_REDUCES, 1);
  }

  public static int tasksPerJvm(Configuration configuration) {
    return isLocal(configuration)
        ? Math.max(configuration.getInt(LOCAL_MAPS, 1), configuration.getInt(LOCAL_REDUCES, 1))
        : 1;
  }
}
