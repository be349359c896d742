package io.howdah.oozie.client;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * Where a cluster's servers are. No address has a default, so nothing is sent to a guess.
 *
 * @param configuration the cluster's own, with the user's {@code -D} properties
 * @param environment the process's variables
 */
public record ClusterSettings(Configuration configuration, Map<String, String> environment) {
  /** How long a server may take over its first answer. */
  static final String DEADLINE = "howdah.deadline";

  private static final String ANY_HOST = "0.0.0.0";
  private static final String SANDBOX_FIX =
      "\n  fix: or use the sandbox: howdah sandbox start && eval \"$(howdah sandbox env)\"";

  String oozieUrl() {
    String url = environment.getOrDefault("OOZIE_URL", "").strip();
    if (!url.matches("(?i)https?://[^/\\s]\\S*")) {
      throw new PipelineException(
          (url.isEmpty()
                  ? "OOZIE_URL is not set."
                  : "OOZIE_URL is " + Hints.quote(url) + ", which is no URL.")
              + "\n  fix: export OOZIE_URL=http://HOST:11000/oozie"
              + SANDBOX_FIX);
    }
    return url;
  }

  /** The addresses and the queue that it sets, as Hadoop properties. */
  public Map<String, String> site() {
    Map<String, String> site = new HashMap<>();
    nameNodeIfSet().ifPresent(uri -> site.put(FileSystem.FS_DEFAULT_NAME_KEY, uri));
    resourceManagerIfSet().ifPresent(address -> site.put(YarnConfiguration.RM_ADDRESS, address));
    Optional.ofNullable(configuration.getTrimmed(MRJobConfig.QUEUE_NAME))
        .filter(queue -> !queue.isEmpty() && !queue.equals(YarnConfiguration.DEFAULT_QUEUE_NAME))
        .ifPresent(queue -> site.put(MRJobConfig.QUEUE_NAME, queue));
    return site;
  }

  /** A host's URI, or that of an HA name service. */
  public String nameNode() {
    return nameNodeIfSet().orElseThrow(() -> unset(FileSystem.FS_DEFAULT_NAME_KEY));
  }

  /** Under HA it is the first one's address, from which Oozie fails over by its own settings. */
  public String resourceManager() {
    return resourceManagerIfSet().orElseThrow(() -> unset(YarnConfiguration.RM_ADDRESS));
  }

  Duration deadline() {
    String given = configuration.getTrimmed(DEADLINE, "10s");
    if (!given.matches("[1-9][0-9]{0,3}s?")) {
      throw new PipelineException(
          DEADLINE + " takes seconds, as in 60s, not " + Hints.quote(given) + ".");
    }
    return Duration.ofSeconds(Long.parseLong(given.replace("s", "")));
  }

  /** A copy for this process alone, without the retries that take Hadoop's clients minutes. */
  Configuration impatient() {
    Configuration client = new YarnConfiguration(configuration);
    long millis = deadline().toMillis();
    client.setLong("ipc.client.connect.timeout", millis / 2);
    client.setLong("ipc.client.rpc-timeout.ms", millis * Server.PATIENCE);
    client.setInt("ipc.client.connect.max.retries", 0);
    client.setInt("ipc.client.connect.max.retries.on.timeouts", 0);
    client.setInt("dfs.client.failover.max.attempts", 4);
    client.setInt("dfs.client.failover.sleep.max.millis", 500);
    client.setInt(YarnConfiguration.CLIENT_FAILOVER_MAX_ATTEMPTS, 4);
    client.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 500);
    client.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 250);
    client.setBoolean(YarnConfiguration.TIMELINE_SERVICE_ENABLED, false);
    client.set("mapreduce.framework.name", "yarn");
    if (client.get("mapreduce.jobhistory.address", ANY_HOST).startsWith(ANY_HOST)) {
      client.set("mapreduce.jobhistory.address", "");
    }
    return client;
  }

  private Optional<String> nameNodeIfSet() {
    return Optional.of(FileSystem.getDefaultUri(configuration).toString())
        .filter(uri -> !uri.startsWith("file:"))
        .map(uri -> uri.replaceFirst("(?<=[^/])/$", ""));
  }

  private Optional<String> resourceManagerIfSet() {
    String address = configuration.getTrimmed(YarnConfiguration.RM_ADDRESS, ANY_HOST);
    if (address.startsWith(ANY_HOST) && HAUtil.isHAEnabled(configuration)) {
      address =
          HAUtil.getRMHAIds(configuration).stream()
              .findFirst()
              .map(this::addressOf)
              .orElse(address);
    }
    return Optional.of(address).filter(found -> !found.startsWith(ANY_HOST));
  }

  private String addressOf(String id) {
    String host = configuration.getTrimmed(YarnConfiguration.RM_HOSTNAME + "." + id, ANY_HOST);
    return configuration.getTrimmed(
        YarnConfiguration.RM_ADDRESS + "." + id, host + ":" + YarnConfiguration.DEFAULT_RM_PORT);
  }

  private PipelineException unset(String property) {
    String folder = environment.getOrDefault("HADOOP_CONF_DIR", "");
    return new PipelineException(
        (folder.isEmpty()
                ? "HADOOP_CONF_DIR is not set."
                : "The files in HADOOP_CONF_DIR, " + folder + ", do not set " + property + ".")
            + "\n  fix: export HADOOP_CONF_DIR=FOLDER, which holds the cluster's core-site.xml and yarn-site.xml"
            + SANDBOX_FIX);
  }
}
