package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.howdah.error.PipelineException;
import io.howdah.fs.InputPath;
import io.howdah.fs.SmallFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which paths may be published to. A refusal must leave every file where it was. */
class RefusalTest {
  @TempDir java.nio.file.Path folder;
  private Site site;

  @BeforeEach
  void createSite() throws IOException {
    site = Site.local(folder);
  }

  private void assertRefused(Run run, String... mentions) throws IOException {
    List<java.nio.file.Path> before = everything();
    assertThatThrownBy(run::begin)
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll(mentions)
        .hasMessageContaining("\n  fix: ");
    assertThat(everything()).isEqualTo(before);
  }

  private List<java.nio.file.Path> everything() throws IOException {
    try (Stream<java.nio.file.Path> walk = Files.walk(folder)) {
      return walk.sorted().toList();
    }
  }

  private Run reading(String glob) {
    return site.run("one")
        .with(run -> run.inputs = List.of(new InputPath(site.path(glob), glob, false)));
  }

  private Run writing(String... outputs) {
    return site.run("writer").with(run -> run.outputs = List.of(outputs));
  }

  private void link(String name, String target) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.createSymbolicLink(folder.resolve(name), Paths.get(target));
  }

  @ParameterizedTest
  @CsvSource({
    "out/result/thesis.txt, thesis.txt",
    "out/result/.git/HEAD, .git",
    "out/result, is a file",
    "out/result/_howdah.json, damaged"
  })
  void refusesForeignData(String file, String mention) throws IOException {
    SmallFiles.write(site.files, site.path(file), "mine");
    assertRefused(site.run("one"), "out/result", mention, "--adopt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"notes.txt", "part-9", "_rejects/mine", "a:b", "_delta_log"})
  void refusesOwnResultThatHoldsSomethingElse(String stray) throws IOException {
    site.run("old").whole();
    site.put("out/result/" + stray);
    assertRefused(site.run("new"), "out/result", stray);
  }

  @Test
  void refusesResultOfAnotherPipeline() throws IOException {
    site.run("old").whole();
    assertRefused(site.run("new").with(run -> run.pipeline = "other"), "out/result", "'orders'");
  }

  @Test
  void periodMattersOnlyAtDatedPath() throws IOException {
    site.run("old").with(run -> run.period = "2026-03-01").whole();
    Run next = site.run("new").with(run -> run.period = "2026-03-02");
    assertRefused(next.with(run -> run.dated = true), "2026-03-01");
    next.with(run -> run.dated = false).whole();
    site.assertSettledOn("new");
  }

  @Test
  void checksAgainAtTheCommit() throws IOException {
    Run run = site.run("one").begin().stage();
    site.put("out/deep/second/thesis.txt");
    assertThatThrownBy(run::publish)
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("thesis.txt");
    run.workspace.discard();
    assertThat(site.tree("out")).containsExactly("deep/second/thesis.txt");
  }

  @Test
  void adoptingTwiceKeepsBothBackups() throws IOException {
    List<String> saved = new ArrayList<>();
    for (String file : List.of("first.txt", "second.txt")) {
      site.put("out/result/" + file);
      Run run = site.run("same").with(it -> it.adopt = true);
      run.whole();
      saved.add(run.publisher.backups().get(0).getName() + "/" + file);
    }
    site.assertSettledOn("same");
    assertThat(site.tree("out")).containsAll(saved);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "out/result",
        "out/result/sub/in.csv",
        "out",
        ".",
        "in/../out/result",
        "out/*",
        "o*/res?lt",
        "*/*/part-*",
        "*/result/*.csv",
        "{in,out}",
        "{in/a,out/deep}",
        "out/[p-s]esult"
      })
  void refusesInputThatWouldReadTheOutput(String glob) throws IOException {
    assertRefused(reading(glob), "overlaps the input", glob);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "out/result2",
        "out/res",
        "out/*.csv",
        "*.csv",
        "*/*/orders.csv",
        "out/\\*",
        "{in/a,out/b}",
        "out/deep/first"
      })
  void acceptsInputBesideTheOutput(String glob) throws IOException {
    reading(glob).whole();
    reading(glob).whole();
    site.assertSettledOn("one");
  }

  @ParameterizedTest
  @CsvSource({
    "in, out/result, in",
    "in, out, in/result",
    "in/sub/latest, ../../out/result, in",
    "in/latest, ../out, in/*/res*",
    "out, in, in"
  })
  void seesOverlapThroughLinks(String link, String target, String input) throws IOException {
    link(link, target);
    assertRefused(reading(input), "overlaps the input");
  }

  @Test
  void linkToOutputStaysLink() throws IOException {
    link("out/result", "../elsewhere/result");
    writing("out/result").whole();
    writing("out/result").with(run -> run.label = "again").whole();
    assertThat(folder.resolve("out/result")).isSymbolicLink();
    assertThat(site.result("elsewhere/result")).isEqualTo("again");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/a", "out/a/b", "out/x/../a", "alias/a"})
  void refusesOutputsThatOverlap(String second) throws IOException {
    link("alias", "out");
    assertRefused(writing("out/a", second), "overlaps output");
  }

  @Test
  void refusesOutputInPublishedOutput() throws IOException {
    site.run("old").whole();
    assertRefused(
        writing("out/result/sub/more").with(run -> run.adopt = true),
        "lies in the published output");
  }

  @Test
  void refusesWorkFolderInOutputOrInput() throws IOException {
    assertRefused(writing("out"), "work folder", "howdah.staging");
    assertRefused(
        reading("in").with(run -> run.workFolder = "in/work"), "work folder", "howdah.staging");
  }

  @Test
  void refusesObjectStoreWithoutContactingIt() throws IOException {
    assertRefused(
        writing("s3a://bucket/out").with(run -> run.workFolder = "s3a://bucket/.howdah"),
        "s3a://bucket/out",
        "atomic rename");
  }

  @Test
  void refusesOutputOnAnotherMount() throws IOException {
    java.nio.file.Path memory = Paths.get("/dev/shm");
    assumeTrue(
        Files.isDirectory(memory)
            && !Files.getFileStore(memory).equals(Files.getFileStore(folder)));
    link("out/result", memory.resolve(UUID.randomUUID().toString()).toString());
    assertRefused(site.run("one"), "another mount", "howdah.staging");
  }

  @Test
  void leavesAllElseInWorkFolderThatTheUserNamed() throws IOException {
    site.put("work/photos/cat.jpg", "work/old.trash/keep");
    site.files.setTimes(site.path("work/photos"), 0, -1);
    site.run("one").with(run -> run.workFolder = "work").whole();
    assertThat(site.tree("work")).containsExactly("old.trash/keep", "photos/cat.jpg");
  }

  @Test
  void takesAwkwardNamesLiterally() throws IOException {
    String output = "out/a b/06:00 [x]*{1,2}%20#?";
    writing(output).with(run -> run.pipeline = "../a:b").whole();
    writing(output).with(run -> run.pipeline = "../a:b").with(run -> run.label = "again").whole();
    assertThat(site.result(output)).isEqualTo("again");
  }

  @Test
  void pipelinesNamedAfterTheirFilesAreOneOnlyWithTheSameTables() throws IOException {
    site.run("old").with(run -> run.tables = List.of("orders")).whole();

    assertRefused(
        site.run("other").with(run -> run.tables = List.of("people")),
        "other tables, orders",
        "name: orders");
    site.run("same").with(run -> run.tables = List.of("orders")).whole();
    site.run("named").whole();
    site.assertSettledOn("named");
  }
}
