package io.howdah.run;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Submits a job to Hadoop's local runner without the defaults that its code knows anyway. That
 * runner writes a job's configuration as XML twice, and reads it several times.
 */
final class LocalSubmission {
  private LocalSubmission() {}

  /** The file systems that the job uses must have been opened, with all their defaults. */
  static void submit(Job job) throws IOException, InterruptedException, ClassNotFoundException {
    dropDefaults(job.getConfiguration());
    // Local reducers read files and need no secret. Making one loads every security provider.
    TokenCache.setShuffleSecretKey(new byte[1], job.getCredentials());
    try (WithoutDefaults unused = WithoutDefaults.all()) {
      job.submit();
    }
  }

  private static void dropDefaults(Configuration configuration) {
    for (Map.Entry<String, String> property : configuration) {
      String[] sources = configuration.getPropertySources(property.getKey());
      if (sources != null && sources[sources.length - 1].endsWith(WithoutDefaults.DEFAULTS)) {
        configuration.unset(property.getKey());
      }
    }
  }
}
