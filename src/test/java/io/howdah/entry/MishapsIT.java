package io.howdah.entry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import io.howdah.testing.Published;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole processes that are interrupted, killed, short of disk or run twice at once. */
class MishapsIT {
  private static final int MANY_ROWS = 1_500_000;

  @TempDir Path folder;
  @TempDir Path temporary;
  private Howdah howdah;
  private Published old;

  @BeforeEach
  void publishOnce() throws IOException {
    Files.writeString(
        folder.resolve("pipeline.yaml"),
        """
        name: mishaps
        params: {file: few.csv}
        inputs:
          rows: ${file}
        steps:
          distinct: [{from: rows}, dedup]
          total: [{from: distinct}, {group: {compute: [count(*) as n]}}]
        outputs: {distinct: out/distinct, total: out/total}
        """);
    Files.writeString(folder.resolve("few.csv"), "id,text\n1,old\n");
    try (BufferedWriter many = Files.newBufferedWriter(folder.resolve("many.csv"))) {
      many.write("id,text\n");
      for (int id = 0; id < MANY_ROWS; id++) {
        many.write(id + ",new\n");
      }
    }
    howdah = Howdah.in(folder).with("HOWDAH_OPTS", "-Djava.io.tmpdir=" + temporary);
    howdah.run("run", ".").succeeded();
    old = Published.in(folder.resolve("out/distinct"));
  }

  @Test
  void anInterruptedRunLeavesTheOldResultAndNothingElse() throws Exception {
    try (Howdah.Started run = startLargeRun()) {
      run.process().destroy();
      assertThat(run.await().stderr()).doesNotContain("\tat ");
    }

    assertOldResult();
    assertNoLeftovers();
  }

  @Test
  void theRunAfterAKilledOneSucceedsAndTidiesUp() throws Exception {
    try (Howdah.Started run = startLargeRun()) {
      run.process().destroyForcibly().waitFor();
    }
    assertOldResult();
    assertThat(folder.resolve("out/.howdah")).isNotEmptyDirectory();
    assertThat(temporary).isNotEmptyDirectory();

    howdah.run("run", ".", "-p", "file=many.csv").succeeded();

    assertThat(total()).isEqualTo(MANY_ROWS);
    assertNoLeftovers();
  }

  /**
   * A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
   */
  @Test
  void aRunThatCannotWriteSaysSoAndKeepsTheOldResult() throws Exception {
    ProcessBuilder limited =
        new ProcessBuilder(
            "bash",
            "-c",
            "ulimit -f 1024 && exec \"$0\" run . -p file=many.csv",
            Howdah.CHECKOUT.resolve("scripts/howdah").toString());
    limited
        .environment()
        .putAll(Map.of("HOWDAH_OPTS", "-Djava.io.tmpdir=" + temporary, "LC_ALL", "C.UTF-8"));
    Process run = limited.directory(folder.toFile()).redirectErrorStream(true).start();

    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
        .contains("File too large")
        .doesNotContain("\tat ");
    assertThat(run.waitFor()).isEqualTo(1);
    assertOldResult();
    assertNoLeftovers();
  }

  @Test
  void twoRunsAtOnceLeaveAllOutputsFromOne() throws Exception {
    try (Howdah.Started large = startLargeRun()) {
      howdah.run("run", ".").succeeded();
      large.await().succeeded();
    }

    assertThat(total())
        .isIn(1, MANY_ROWS)
        .isEqualTo(Published.in(folder.resolve("out/distinct")).rows().size());
    assertNoLeftovers();
  }

  /** Returns once the first job is under way. */
  private Howdah.Started startLargeRun() throws InterruptedException {
    Howdah.Started run = howdah.start("run", ".", "-p", "file=many.csv");
    while (!firstJobHasStarted()) {
      assertThat(run.process().isAlive()).as(run::stderr).isTrue();
      Thread.sleep(5);
    }
    return run;
  }

  private boolean firstJobHasStarted() {
    File[] runs = folder.resolve("out/.howdah").toFile().listFiles();
    return runs != null
        && Stream.of(runs).anyMatch(run -> new File(run, "distinct/_temporary").exists());
  }

  private int total() throws IOException {
    return Integer.parseInt(Published.in(folder.resolve("out/total")).rows().get(0).get(0));
  }

  private void assertOldResult() throws IOException {
    assertThat(Published.in(folder.resolve("out/distinct"))).isEqualTo(old);
    assertThat(total()).isEqualTo(1);
  }

  private void assertNoLeftovers() {
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("distinct", "total");
    assertThat(temporary).isEmptyDirectory();
  }
}
