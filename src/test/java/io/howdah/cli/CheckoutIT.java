package io.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command as a checkout runs it. */
class CheckoutIT {
  private static final Path LIBRARIES = Howdah.CHECKOUT.resolve("src/target/lib");

  @TempDir Path folder;

  /** SLF4J complains of a second binding, wherever it is on the class path. */
  @Test
  void aJarThatAnEarlierBuildLeftIsNotUsed() throws IOException {
    Files.writeString(folder.resolve("in.csv"), "id\n1\n1\n");
    Path stale = LIBRARIES.resolve("stale.jar");
    try (DirectoryStream<Path> bindings = Files.newDirectoryStream(LIBRARIES, "slf4j-reload4j-*")) {
      Files.copy(bindings.iterator().next(), stale);

      assertThat(Howdah.in(folder).run("dedup", "in.csv", "out").succeeded().stderr())
          .contains("1 row")
          .doesNotContain("SLF4J");
    } finally {
      Files.deleteIfExists(stale);
    }
  }
}
