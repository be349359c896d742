package io.howdah.sandbox.server;

import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;

/** A resource manager, a node manager and MapReduce's job history server. */
final class Yarn {
  private Yarn() {}

  /** Returns once the node has registered. */
  static void start() {
    for (Service daemon :
        List.of(new ResourceManager(), new NodeManager(), new JobHistoryServer())) {
      daemon.init(new YarnConfiguration(new JobConf()));
      daemon.start();
    }
  }
}
