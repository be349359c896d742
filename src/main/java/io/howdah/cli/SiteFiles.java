package io.howdah.cli;

import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;

/** Hadoop's configuration with the files in {@code HADOOP_CONF_DIR}, if that is set. */
final class SiteFiles {
  private SiteFiles() {}

  static Configuration all() {
    return load("core", "hdfs", "yarn", "mapred");
  }

  /** Leaves out the settings for jobs, which suit the cluster and not this machine. */
  static Configuration ofFileSystems() {
    return load("core", "hdfs");
  }

  private static Configuration load(String... sites) {
    Configuration configuration = new JobConf();
    String folder = System.getenv("HADOOP_CONF_DIR");
    for (String site : sites) {
      File file = new File(folder, site + "-site.xml");
      if (folder != null && file.isFile()) {
        configuration.addResource(new Path(file.toURI()));
      }
    }
    return configuration;
  }
}
