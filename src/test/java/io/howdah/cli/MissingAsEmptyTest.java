package io.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import io.howdah.testing.Published;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code howdah.empty}, which {@code rerun --empty} sets, does to a run. */
class MissingAsEmptyTest {
  private static final String SCHEDULE = "name: p\nschedule: {every: day, start: 2026-03-01}\n";
  private static final String SNAPSHOT =
      SCHEDULE
          + """
          inputs:
            today: in/${date}
            before: {path: "all/${date}", window: -1}
          steps:
            fresh: [from: today, filter: "id <> 'x'", check: {min-rows: 1}]
            all: [from: [before, fresh], dedup]
          outputs: {all: "all/${date}", fresh: "fresh/${date}"}
          """;

  @TempDir Path folder;
  private LocalProject project;

  @BeforeEach
  void deliverTheFirstDay() throws IOException {
    project = new LocalProject(folder);
    project.write("pipeline.yaml", SNAPSHOT);
    project.deliver("in/2026-03-01", "a", "b");
  }

  @Test
  void aSnapshotIsCarriedOver() throws IOException {
    project.run("run", "--at", "2026-03-01").succeeded();

    empty("2026-03-02").succeeded();

    assertThat(project.rows("all/2026-03-02")).containsExactly("a", "b");
    assertThat(Published.in(folder.resolve("fresh/2026-03-02"))).isEqualTo(Published.parse("id"));
  }

  @Test
  void theHoursThatCameAreRead() throws IOException {
    project.write(
        "pipeline.yaml",
        SCHEDULE
            + """
            inputs: {e: {path: "hours/${date}/${hour}", every: hour}}
            outputs: {e: "out/${date}"}
            """);
    project.deliver("hours/2026-03-01/03", "a");
    project.deliver("hours/2026-03-01/23", "b");

    empty("2026-03-01").succeeded();

    assertThat(project.rows("out/2026-03-01")).containsExactly("a", "b");
  }

  @Test
  void filesWithoutTheirFlagAreRefused() throws IOException {
    project.run("run", "--at", "2026-03-01").succeeded();
    project.write("in/2026-03-02/a.csv", "id\nc\n");

    assertThat(empty("2026-03-02").exited(1).stderr())
        .contains(folder.resolve("in/2026-03-02") + " has files but no _SUCCESS");
    assertThat(folder.resolve("all/2026-03-02")).doesNotExist();
  }

  @Test
  void aMissingPeriodOfItsOwnOutputIsRefused() {
    assertThat(empty("2026-03-02").exited(1).stderr())
        .contains(folder.resolve("all/2026-03-01") + " is missing", "status p --at 2026-03-01");
    assertThat(folder.resolve("all")).doesNotExist();
  }

  @Test
  void anInputWithNoDateMustStillExist() throws IOException {
    project.write("pipeline.yaml", SNAPSHOT.replace("today: in/${date}", "today: lookup"));

    assertThat(empty("2026-03-01").exited(1).stderr()).contains("lookup does not exist");
  }

  private Howdah.Result empty(String period) {
    return project.run("run", "--at", period, "-D", "howdah.empty=true");
  }
}
