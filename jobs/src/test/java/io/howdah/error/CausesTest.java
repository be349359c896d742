package io.howdah.error;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CausesTest {
  @Test
  void aFullDiskIsNamedWithItsFile() throws IOException {
    assumeTrue(new File("/dev/full").exists());
    try (OutputStream out = new NamedOutput(new File("/dev/full"))) {
      Throwable failure = new IOException("Spill failed", catchThrowable(() -> out.write(1)));

      assertThat(Causes.explain(failure))
          .hasMessageContainingAll("/dev/full", "No space left", "fix: free space there");
    }
  }

  @Test
  void aFullTemporaryFolderNamesTheWayToAnother() {
    assertThat(Causes.explain(new IOException("Could not find any valid local directory for x")))
        .hasMessageContainingAll(System.getProperty("java.io.tmpdir"), "-Djava.io.tmpdir=DIR");
  }

  @Test
  void onlyTheSystemsOwnFailuresAreSummarizedInTheirWords() {
    String text = "ann: Permission denied";

    assertThat(Causes.explain(new IOException(text)).summary()).contains(text);
    assertThat(Causes.explain(new NumberFormatException(text)).summary())
        .isEqualTo("NumberFormatException");
    assertThat(Causes.explain(new RunException(text)).summary()).isEmpty();
  }

  @Test
  void aVanishedFileIsNamed(@TempDir File folder) {
    Throwable failure = catchThrowable(() -> Files.size(new File(folder, "a.csv").toPath()));

    assertThat(Causes.explain(new IllegalStateException(failure)))
        .hasMessageContainingAll("missing", folder + "/a.csv", "fix: ");
  }
}
