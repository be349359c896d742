package io.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A parameter cannot lead what is published out of the fixed folders before it. */
class ConfinedOutputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "out/${x}/r, bad, ../../elsewhere",
    "out/${x}, bad, a/../..",
    "out/${x}/kept/.${x}, bad, .",
    "out-${x}, bad, /../../elsewhere",
    "out, bad/${x}, ../elsewhere"
  })
  void refusesAValueThatLeadsOut(String output, String rejects, String value) throws IOException {
    LocalProject project = project(output, rejects);

    assertThat(project.run("run", "-p", "x=" + value).exited(2).stderr())
        .contains("leads out of the folders before it");
    assertThat(folder.toFile().list()).containsExactly("p");
    assertThat(project.folder().toFile().list()).containsExactlyInAnyOrder("pipeline.yaml", "in");
  }

  @ParameterizedTest
  @CsvSource({
    "out/${x}, a/b, out/a/b",
    "out/${x}, a..b, out/a..b",
    "../out/${x}, a, ../out/a",
    "${x}/r, ../elsewhere, ../elsewhere/r"
  })
  void takesAnyOther(String output, String value, String published) throws IOException {
    LocalProject project = project(output, "../bad");

    project.run("run", "-p", "x=" + value).succeeded();

    assertThat(project.rows(published)).containsExactly("1");
  }

  private LocalProject project(String output, String rejects) throws IOException {
    LocalProject project = new LocalProject(folder.resolve("p"));
    project.deliver("in", "1");
    project.write(
        "pipeline.yaml",
        "params: {x: de}\ninputs: {a: {path: in, bad-rows: 1, rejects: '"
            + rejects
            + "'}}\noutputs: {a: '"
            + output
            + "'}\n");
    return project;
  }
}
