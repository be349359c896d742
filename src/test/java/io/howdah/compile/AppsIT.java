package io.howdah.compile;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each committed app gives its expected rows in a local run. */
class AppsIT {
  private static final Path EXPECTED = Howdah.CHECKOUT.resolve("src/test/resources/expected");

  @TempDir Path folder;

  static List<String> apps() throws IOException {
    return entries(Howdah.CHECKOUT.resolve("oozie-apps")).stream()
        .filter(Files::isDirectory)
        .map(AppsIT::name)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("apps")
  void anAppGivesItsRows(String app) throws IOException {
    copy(Howdah.CHECKOUT.resolve("oozie-apps").resolve(app));

    Howdah.in(folder).run("run", "pipeline.yaml").succeeded();

    assertPublished(folder.resolve("out"), EXPECTED.resolve(app));
  }

  @Test
  void theScheduledPipelinesGiveTheirRows() throws IOException {
    copy(Howdah.CHECKOUT.resolve("coordinator"));

    for (Path day : entries(folder.resolve("landing"))) {
      Howdah.in(folder).run("run", "ingest.yaml", "--at", name(day)).succeeded();
      Howdah.in(folder).run("run", "enrich.yaml", "--at", name(day)).succeeded();
    }

    assertPublished(folder.resolve("out/fresh"), EXPECTED.resolve("ingest/fresh"));
    assertPublished(folder.resolve("out/enriched"), EXPECTED.resolve("enrich/enriched"));
  }

  /** The parent holds a published folder for each expected file, and no other. */
  private static void assertPublished(Path parent, Path expected) throws IOException {
    assertThat(entries(parent).stream().map(output -> name(output) + ".csv"))
        .containsExactlyElementsOf(entries(expected).stream().map(AppsIT::name).toList());
    for (Path output : entries(parent)) {
      List<String> lines = Files.readAllLines(expected.resolve(name(output) + ".csv"));
      List<String> rows = new ArrayList<>();
      for (Path part : entries(output)) {
        List<String> written = Files.readAllLines(part);
        assertThat(written).first().isEqualTo(lines.get(0));
        rows.addAll(written.subList(1, written.size()));
      }
      assertThat(rows).containsExactlyInAnyOrderElementsOf(lines.subList(1, lines.size()));
    }
  }

  /** Leaves out what an earlier run in the checkout published. */
  private void copy(Path app) throws IOException {
    try (Stream<Path> files = Files.walk(app)) {
      for (Path file :
          files
              .filter(Files::isRegularFile)
              .filter(found -> !found.startsWith(app.resolve("out")))
              .toList()) {
        Path copy = folder.resolve(app.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  private static List<Path> entries(Path parent) throws IOException {
    try (Stream<Path> entries = Files.list(parent)) {
      return entries.filter(entry -> !name(entry).matches("[._].*")).sorted().toList();
    }
  }

  private static String name(Path path) {
    return path.getFileName().toString();
  }
}
