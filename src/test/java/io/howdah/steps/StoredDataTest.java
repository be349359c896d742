package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the first release stored: {@code published} has two outputs with rejects, and in {@code
 * unfinished} a run was killed between the two renames of a swap.
 */
class StoredDataTest {
  @TempDir Path folder;

  @BeforeEach
  void unpack() throws IOException {
    try (ZipInputStream zip =
        new ZipInputStream(getClass().getResourceAsStream("/stored/version-1.zip"))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path path = folder.resolve(entry.getName());
        Files.createDirectories(entry.isDirectory() ? path : path.getParent());
        if (!entry.isDirectory()) {
          Files.copy(zip, path);
        }
      }
    }
  }

  private String cat(String path) {
    return Outcome.of("cat", folder.resolve(path)).succeeded().out();
  }

  private List<String> names(String path) {
    return Stream.of(folder.resolve(path).toFile().list()).sorted().toList();
  }

  @Test
  void itsOutputsAreRead() {
    assertThat(cat("published/out/shops")).isEqualTo("id,city\n1,Oslo\n2,Lima\n");
    assertThat(cat("published/out/cities")).isEqualTo("city\nOslo\nLima\n");
    assertThat(cat("published/out/shops/_rejects")).endsWith(",bad\n");
  }

  @Test
  void itsOutputsAreReplaced() throws IOException {
    Files.writeString(folder.resolve("published/shops.csv"), "id,city\n3,Pune\nbad\n");

    Outcome.of("run", folder.resolve("published/shops.yaml")).succeeded();

    assertThat(cat("published/out/shops")).isEqualTo("id,city\n3,Pune\n");
    assertThat(names("published/out")).containsExactly("cities", "shops");
    assertThat(names("published/out/shops/_rejects")).containsExactly("_shops.csv");
    assertThat(folder.resolve("published/out/shops/_howdah.json"))
        .content()
        .contains("\"version\" : 2");
  }

  @Test
  void aPartOfItsThatWasEditedLaterIsKept() throws IOException {
    Path manifest = folder.resolve("published/out/shops/_howdah.json");
    Files.setLastModifiedTime(manifest, FileTime.from(Instant.now().minus(Duration.ofHours(1))));

    Outcome.of("run", folder.resolve("published/shops.yaml")).succeeded();

    assertThat(names("published/out")).hasSize(3).first().asString().startsWith(".shops.backup-");
  }

  @Test
  void itsCommitIsFinishedByTheNextRunOfAnyPeriod() {
    Outcome.of("run", folder.resolve("unfinished/daily.yaml"), "--at", "2026-01-03").succeeded();

    assertThat(cat("unfinished/table/day=2026-01-02")).isEqualTo("k\nnew\n");
    assertThat(names("unfinished/table"))
        .containsExactly("day=2026-01-01", "day=2026-01-02", "day=2026-01-03");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "table/day=*", "table/day=2026-01-02"})
  void itsCommitIsFinishedByAReader(String path) throws IOException {
    String pipeline = "inputs: {t: '" + path + "'}\noutputs: {t: out}";

    Outcome.of("run", Files.writeString(folder.resolve("unfinished/reader.yaml"), pipeline))
        .succeeded();

    assertThat(cat("unfinished/out")).contains("new");
  }
}
