package io.howdah.cli;

import io.howdah.oozie.client.ClusterSettings;
import io.howdah.run.WithoutDefaults;
import java.io.File;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;

/** Hadoop's configuration with the files in {@code HADOOP_CONF_DIR}, if that is set. */
final class SiteFiles {
  /**
   * Hadoop looks for this on the class path, and otherwise in the configuration that it is given.
   */
  private static final String SSL_CLIENT = "ssl-client";

  private SiteFiles() {}

  /** The cluster's addresses and queue, as far as the files set them. */
  static Map<String, String> defaults() {
    return new ClusterSettings(all(), System.getenv()).site();
  }

  static Configuration all() {
    return load("core-site", "hdfs-site", "yarn-site", "mapred-site", SSL_CLIENT);
  }

  /** Leaves out the settings for jobs, which suit the cluster and not this machine. */
  static Configuration ofFileSystems() {
    try (WithoutDefaults unused = WithoutDefaults.ofJobs()) {
      return load("core-site", "hdfs-site", SSL_CLIENT);
    }
  }

  private static Configuration load(String... sites) {
    HadoopStart.await();
    Configuration configuration = new JobConf();
    String folder = System.getenv("HADOOP_CONF_DIR");
    for (String site : sites) {
      File file = new File(folder, site + ".xml");
      if (folder != null && file.isFile()) {
        configuration.addResource(new Path(file.toURI()));
      }
    }
    return configuration;
  }
}
