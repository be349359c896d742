package io.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a period after a later one has published to a path with no date. */
class EarlierPeriodTest {
  private LocalProject project;

  @BeforeEach
  void publishTheSecondDay(@TempDir Path folder) throws IOException {
    project = new LocalProject(folder);
    project.write(
        "pipeline.yaml",
        """
        name: daily
        schedule: {every: day, start: 2026-03-01}
        inputs: {ids: "in/${date}"}
        steps:
          latest: [from: ids, dedup]
        outputs: {ids: "out/${date}", latest: out/latest}
        """);
    project.deliver("in/2026-03-01", "first");
    project.deliver("in/2026-03-02", "second");
    project.run("run", "--at", "2026-03-02").succeeded();
  }

  @Test
  void publishesOnlyTheDatedOutputAndSaysSo() throws IOException {
    String said = project.run("run", "--at", "2026-03-01").succeeded().stdout();

    assertThat(project.rows("out/2026-03-01")).containsExactly("first");
    assertThat(project.rows("out/latest")).containsExactly("second");
    assertThat(said)
        .contains("out/latest, which holds the later period 2026-03-02", "--adopt")
        .containsOnlyOnce("Published")
        .doesNotContain("second");
    Json report = Json.parse(project.run("run", "--at", "2026-03-01", "--json").stdout());
    assertThat(report.object("kept").text("latest")).isEqualTo("2026-03-02");
  }

  @Test
  void aBackfillReplacesItOnReachingItsPeriod() throws IOException {
    project.deliver("in/2026-03-02", "mended");

    assertThat(
            project
                .run("backfill", "--from", "2026-03-01", "--to", "2026-03-02")
                .succeeded()
                .stdout())
        .containsOnlyOnce("Did not replace");

    assertThat(project.rows("out/latest")).containsExactly("mended");
  }

  @Test
  void adoptReplacesItAndKeepsABackup() throws IOException {
    String said = project.run("run", "--at", "2026-03-01", "--adopt").succeeded().stderr();

    assertThat(project.rows("out/latest")).containsExactly("first");
    assertThat(project.rows(said.substring(said.indexOf("out/.latest.backup-")).strip()))
        .containsExactly("second");
  }

  @Test
  void aPeriodRunLongBeforeItsTimeHoldsNoneBack() throws IOException {
    project.deliver("in/2206-03-02", "mistyped");
    project.run("run", "--at", "2206-03-02").succeeded();

    project.run("run", "--at", "2026-03-02").succeeded();

    assertThat(project.rows("out/latest")).containsExactly("second");
  }

  @Test
  void aCoordinatorsAdoptDoesNot() throws IOException {
    project.run("run", "-D", "howdah.nominal-time=2026-03-01T00:00Z", "--adopt").succeeded();

    assertThat(project.rows("out/2026-03-01")).containsExactly("first");
    assertThat(project.rows("out/latest")).containsExactly("second");
  }
}
