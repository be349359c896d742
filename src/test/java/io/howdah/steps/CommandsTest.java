package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands around a local run, on the sample that {@code init} writes. */
class CommandsTest {
  @TempDir Path folder;

  private Path pipeline;
  private Path output;

  @BeforeEach
  void init() {
    pipeline = folder.resolve("pipeline.yaml");
    output = folder.resolve("out/DE/enriched");
    assertThat(Outcome.of("init", folder).succeeded().out()).contains("howdah run " + pipeline);
  }

  @Test
  void initOverwritesNothing() throws IOException {
    Files.delete(pipeline);
    Files.writeString(folder.resolve("shops.csv"), "mine");

    assertThat(Outcome.of("init", folder).error(2)).contains("exists already");
    assertThat(folder.resolve("shops.csv")).hasContent("mine");
    assertThat(pipeline).doesNotExist();
  }

  @Test
  void checkListsEachOutputsColumnsAndWritesNothing() {
    assertThat(Outcome.of("check", pipeline).succeeded().out())
        .contains("enriched: id, city, gross");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void runReportsEachStepAndCatPrintsOneHeader() throws IOException {
    Outcome run =
        Outcome.of("run", pipeline, "-D", "howdah.strategy=shuffle", "-D", "howdah.reducers=3");

    assertThat(run.succeeded().out())
        .containsPattern("latest.2 filter +6 +4")
        .containsPattern(
            "enriched.2 join +3 +3 +left unmatched 1; right rows in 3; right unmatched 1")
        .contains("Published 3 rows to " + output, "142.8");
    assertThat(Table.parts(output)).hasSize(3);
    Table printed = Table.parse(Outcome.of("cat", output).succeeded().out());
    assertThat(printed.columns()).containsExactly("id", "city", "gross");
    assertThat(printed.rows())
        .containsExactlyInAnyOrder(
            List.of("001", "Ulm", "142.8"),
            List.of("003", "Bonn", "23.681"),
            Arrays.asList("005", null, "8.925"));
  }

  @Test
  void aFolderThatIsNotThereIsNotCalledAnInput() {
    assertThat(Outcome.of("cat", output).error(1))
        .contains("does not exist", "published")
        .doesNotContain("input");
  }

  @Test
  void catExitsWith3IfItsClusterIsGone() throws IOException {
    int port;
    try (ServerSocket gone = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = gone.getLocalPort();
    }

    assertThat(Outcome.of("cat", "hdfs://127.0.0.1:" + port + "/out").error(3))
        .contains("Cannot reach the cluster");
  }

  @Test
  void aKeyThatOnlyTheLeftSideHasIsMissedOnTheRight() {
    Outcome join =
        Outcome.of(
            "join",
            "--on",
            "amount",
            folder.resolve("orders.csv"),
            folder.resolve("shops.csv"),
            output);

    assertThat(join.error(2)).contains("no column 'amount' on the right", "--on LEFT=RIGHT");
  }

  @Test
  void aParameterReachesPathsAndExpressions() {
    Outcome.of("run", pipeline, "-p", "country=FR").succeeded();

    assertThat(Outcome.of("cat", folder.resolve("out/FR/enriched")).out())
        .isEqualTo("id,city,gross\n004,Lyon,49.98\n");
    assertThat(Outcome.of("run", pipeline, "-p", "contry=FR").error(2))
        .contains("'contry'", "'country'");
  }

  @Test
  void explainShowsTheJobsAndWhyWithoutRunningThem() {
    assertThat(Outcome.of("explain", pipeline).succeeded().out())
        .containsSubsequence(
            "runs as 1 job",
            "1. latest (DedupJob), which takes on enriched",
            "stage enriched: map-side",
            "stage latest: one-task (about ",
            "one task is quickest",
            "filter kind <> 'test'");
    assertThat(Outcome.of("explain", "--mermaid", pipeline).succeeded().out())
        .startsWith("flowchart TD\n")
        .contains("latest (DedupJob)", "n0 --> n2", "n2 --> n3", "n1 --> n3", "n3 --> n4")
        .doesNotContain("<>");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void explainShowsWhatARunDidWhenGivenItsOutput() {
    Outcome.of("run", pipeline).succeeded();

    assertThat(Outcome.of("explain", pipeline, output).succeeded().out())
        .containsSubsequence("cost: read ", "stage enriched: map-side", "gave 3 rows");
    assertThat(Outcome.of("explain", "--mermaid", pipeline, output).succeeded().out())
        .contains("n0 -->|\"6 rows\"| n2", "n3 -->|\"3 rows\"| n4");
  }
}
