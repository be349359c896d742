package io.howdah.job.strategy;

import io.howdah.option.Options;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * The user's choice of how many reducers a job has. Sites set Hadoop's own property for all jobs,
 * from the cluster's size, so that counts only where it is known to be the user's.
 */
public final class Reducers {
  static final String PROPERTY = "howdah.reducers";

  /** Each has a bucket at least. */
  private static final int MOST = Sizing.MOST_BUCKETS;

  private static final List<String> HADOOPS =
      Arrays.asList(MRJobConfig.NUM_REDUCES, "mapred.reduce.tasks");

  private Reducers() {}

  /** The properties that a user gave, with Howdah's beside Hadoop's. Below 1, that means "any". */
  public static Map<String, String> translated(Map<String, String> given) {
    Map<String, String> properties = new LinkedHashMap<>(given);
    for (String key : HADOOPS) {
      int count = given.containsKey(key) ? count(key, given.get(key), -1) : 0;
      if (count > 0) {
        properties.putIfAbsent(PROPERTY, String.valueOf(count));
      }
    }
    return properties;
  }

  static int givenOr(int chosen, Configuration configuration) {
    return count(PROPERTY, configuration.get(PROPERTY, String.valueOf(chosen)), 1);
  }

  private static int count(String key, String text, int least) {
    return (int)
        Options.of(key, Options.MAIN, text.trim()).number(Options.MAIN, least, least, MOST);
  }
}
