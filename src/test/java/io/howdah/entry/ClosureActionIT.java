package io.howdah.entry;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import io.howdah.testing.Published;
import io.howdah.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.JobStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A closure that takes rounds, as a {@code <java>} action that starts jobs of its own. */
class ClosureActionIT {
  private static final Sandbox SANDBOX = Sandbox.shared();

  /** Each layer between the pipeline file and a task would change some of this. */
  private static final String ODD = " ${user.name} #{1} <a>&amp; \\ %u0041 @{x} é\t, ";

  @TempDir Path folder;

  @Test
  void givesItsRowsAndKeepsUsersTextAsItIs() throws IOException {
    writePipeline("rounds");
    String root = "/tmp/" + folder.getFileName() + "/a ${user.name} [x]&é";

    SANDBOX
        .howdah(folder)
        .run("submit", ".", "--upload", "--root", root, "-p", "note=" + ODD)
        .succeeded();

    assertThat(
            Published.in(SANDBOX.fileSystem(), new org.apache.hadoop.fs.Path(root, "out/reach"))
                .rows())
        .containsExactly(List.of("a", "b", "1", ODD + "${user.name} <&>"));
  }

  @Test
  void itsJobDiesWhenTheWorkflowIsKilled() throws Exception {
    writePipeline("killed-rounds");
    Howdah howdah = SANDBOX.howdah(folder);
    // The job's reducer pauses for good as it starts, so only a kill can end it.
    String hang = "-Xmx200m -XX:+UnlockDiagnosticVMOptions -XX:+PauseAtStartup";
    String id =
        howdah
            .run(
                "submit",
                ".",
                "--upload",
                "--detach",
                "--root",
                "/tmp/" + folder.getFileName(),
                "-Dmapreduce.reduce.java.opts=" + hang)
            .succeeded()
            .stdout()
            .strip();
    awaitFirstRound(JobStatus.State.RUNNING);

    SANDBOX.oozie().kill(id);

    awaitFirstRound(JobStatus.State.KILLED);
  }

  private static void awaitFirstRound(JobStatus.State state)
      throws IOException, InterruptedException {
    Cluster cluster = new Cluster(SANDBOX.configuration());
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    while (Stream.of(cluster.getAllJobStatuses())
        .noneMatch(
            job ->
                job.getJobName().startsWith("killed-rounds: reach.round-1")
                    && job.getState() == state)) {
      assertThat(Instant.now())
          .as("the time by which the first round is %s", state)
          .isBefore(deadline);
      Thread.sleep(250);
    }
  }

  private void writePipeline(String name) throws IOException {
    Files.writeString(folder.resolve("edges.csv"), "s,t\na,b\nb,b\n");
    Files.writeString(
        folder.resolve("pipeline.yaml"),
        """
        name: NAME
        params: {note: none}
        inputs: {edges: edges.csv}
        steps:
          reach:
            - from: edges
            - closure: {from: s, to: t, as: [a, b], distance: far}
            - select: ["*", ":note || '${user.name} <&>' as note"]
        outputs: {reach: out/reach}
        hadoop: {howdah.strategy: shuffle}
        """
            .replace("NAME", name));
  }
}
