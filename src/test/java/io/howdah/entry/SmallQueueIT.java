package io.howdah.entry;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Published;
import io.howdah.testing.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site whose one queue is not called default, and has room for one application master. */
class SmallQueueIT {
  @Test
  void aClosureFinishesInTheSitesQueue(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("edges.csv"), "s,t\na,b\nb,c\nc,d\n");
    Files.writeString(
        folder.resolve("pipeline.yaml"),
        """
        inputs: {edges: edges.csv}
        steps:
          reach: [from: edges, closure: {from: s, to: t, as: [a, b]}]
        outputs: {reach: out}
        hadoop: {howdah.strategy: shuffle}
        """);
    try (Sandbox sandbox =
            Sandbox.start(
                folder.resolve("sandbox"),
                "yarn.scheduler.capacity.maximum-am-resource-percent=0.1",
                "yarn.scheduler.capacity.root.queues=etl",
                "yarn.scheduler.capacity.root.etl.capacity=100",
                "mapreduce.job.queuename=etl");
        YarnClient yarn = YarnClient.createYarnClient()) {
      sandbox
          .howdah(folder)
          .within(Duration.ofMinutes(4))
          .run("submit", ".", "--upload", "--root", "/tmp/small")
          .succeeded();

      assertThat(
              Published.in(sandbox.fileSystem(), new org.apache.hadoop.fs.Path("/tmp/small/out")))
          .isEqualTo(Published.parse("a,b\na,b\na,c\na,d\nb,c\nb,d\nc,d\n"));
      yarn.init(sandbox.configuration());
      yarn.start();
      assertThat(yarn.getApplications())
          .extracting(ApplicationReport::getQueue)
          .isNotEmpty()
          .allMatch(queue -> queue.endsWith("etl"));
    }
  }
}
