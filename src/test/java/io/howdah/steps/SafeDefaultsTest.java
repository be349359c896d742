package io.howdah.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.howdah.cli.Main;
import io.howdah.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user sees of a whole command, with no option set. */
class SafeDefaultsTest {
  private static final String COPY = "inputs: {a: in}\noutputs: {a: out/r}\n";

  @TempDir Path folder;

  private Path put(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void theReportNamesTemporaryFiles() throws IOException {
    put("in/a.csv", "n\n1\n");
    Path copying = put("in/b.csv._COPYING_", "n\n2");

    assertThat(Outcome.of("run", put("p.yaml", COPY)).succeeded().out())
        .contains("Did not read, as temporary: " + copying, "Published 1 row");
  }

  @Test
  void anUnrelatedFileOfTheSameNameReplacesNothing() throws IOException {
    put("a/in/a.csv", "n\n1\n");
    put("b/in/a.csv", "n\n2\n");
    Path first = put("a/daily.yaml", "inputs: {orders: in}\noutputs: {orders: ../out}");
    Path second = put("b/daily.yaml", "inputs: {people: in}\noutputs: {people: ../out}");
    Outcome.of("run", first).succeeded();

    assertThat(Outcome.of("run", second).error(2)).contains("other tables, orders", "name: daily");
    Outcome.of("run", first).succeeded();
  }

  @ParameterizedTest
  @CsvSource({"'', out/r/_rejects", "', rejects: bad', bad"})
  void rejectsAreTheirOwnersAlone(String option, String path) throws IOException {
    put("in/a.csv", "id,card\n1,2\nsecret\n");

    Outcome.of(
            "run",
            put(
                "p.yaml",
                "inputs: {a: {path: in, bad-rows: 1" + option + "}}\noutputs: {a: out/r}"))
        .succeeded();

    try (Stream<Path> files = Files.list(folder.resolve(path))) {
      Path rejects =
          files.filter(file -> file.toString().endsWith(".csv")).findFirst().orElseThrow();
      assertThat(rejects).content().contains("secret");
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(rejects)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void aCopyOfAnOutputPassesItsChecksums() throws IOException {
    put("in/a.csv", "n\n1\n");
    for (String options : List.of("format: csv", "format: parquet", "compress: gzip")) {
      Outcome.of(
              "run", put("p.yaml", "inputs: {a: in}\noutputs: {a: {path: out/r, " + options + "}}"))
          .succeeded();
      for (File file : folder.resolve("out/r").toFile().listFiles()) {
        Files.setLastModifiedTime(file.toPath(), FileTime.fromMillis(0));
      }

      assertThat(Outcome.of("cat", folder.resolve("out/r")).succeeded().out()).isEqualTo("n\n1\n");
    }
    assertThat(folder.resolve("out").toFile().list()).containsExactly("r");
  }

  @Test
  void aLocalRunStaysHereWhateverClusterTheFileNames() throws IOException {
    put("in/a.csv", "n\n1\n");
    String cluster = "hadoop: {fs.defaultFS: 'hdfs://127.0.0.1:1', mapreduce.framework.name: yarn}";

    assertThat(Outcome.of("run", put("p.yaml", COPY + cluster)).succeeded().out())
        .contains("Published 1 row to " + folder);
  }

  @Test
  void controlCharactersAreShownAsEscapesButStayInTheData() throws IOException {
    String header = "a\033[2J,b\u009b\u00a9";
    put("in/x\033]0;\007.csv", header + "\n1,2\n");
    Path pipeline = put("p.yaml", COPY);

    assertThat(Outcome.of("run", pipeline).succeeded().out()).contains("a\\x1b[2J", "b\\x9b\u00a9");
    assertThat(Outcome.of("cat", folder.resolve("out/r")).out()).startsWith(header);
    assertThat(Json.parse(Outcome.of("cat", "--json", folder.resolve("out/r")).out()).keys())
        .containsExactly(header.split(","));

    put("in/y\033[31m\u009b.csv", "z\n1\n");
    assertThat(Outcome.of("run", pipeline, "--verbose").exited(1).err())
        .contains("y\\x1b[31m\\x9b.csv", "x\\x1b]0;\\x07.csv")
        .doesNotContain("\033", "\u009b", "\007");
  }

  @ParameterizedTest
  @CsvSource({"run, p.yaml", "explain, p.yaml", "cat, in"})
  void lostOutputIsAFailure(String command, String operand) throws IOException {
    assumeTrue(new File("/dev/full").exists());
    put("in/a.csv", "n\n" + "1\n".repeat(100_000));
    put("p.yaml", COPY);
    ByteArrayOutputStream err = new ByteArrayOutputStream();

    try (OutputStream full = new FileOutputStream("/dev/full")) {
      assertThat(Main.run(List.of(command, folder.resolve(operand).toString()), full, err))
          .isEqualTo(1);
    }
    assertThat(err.toString(UTF_8))
        .containsOnlyOnce("error: ")
        .contains("Cannot write to standard output", "No space left", "fix: ");
  }
}
