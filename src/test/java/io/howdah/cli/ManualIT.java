package io.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Folders;
import io.howdah.testing.Howdah;
import io.howdah.testing.Sandbox;
import io.howdah.testing.Workflows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs what the README and the tutorial show. A shell block is run unless a comment above it says
 * why not; a block under {@code <!-- file: NAME -->} is written to that file; and every line of one
 * under {@code <!-- prints -->} must be in the last shell block's output.
 */
class ManualIT {
  private static final Sandbox SANDBOX = Sandbox.shared();
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)(?:^<!-- ([^\n]*) -->\n)?^```(\\w+)\n(.*?)^```$");

  /** Stands in for an installation of Howdah, Hadoop and Oozie. */
  private static final String PRELUDE =
      """
      set -eo pipefail
      hadoop() { howdah sandbox hadoop "$@"; }
      oozie() { howdah sandbox oozie "$@"; }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/tutorial.md"})
  void itsCommandsDoWhatItSays(String page) throws Exception {
    Files.createSymbolicLink(folder.resolve("scripts"), Howdah.CHECKOUT.resolve("scripts"));
    Folders.copyFromCheckout("oozie-apps", folder.resolve("oozie-apps"));
    String printed = "";
    for (Matcher block = BLOCK.matcher(Files.readString(Howdah.CHECKOUT.resolve(page)));
        block.find(); ) {
      String note = Objects.requireNonNullElse(block.group(1), "");
      if (note.startsWith("file: ")) {
        Path file = folder.resolve(note.substring("file: ".length()));
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.group(3));
      } else if (note.equals("prints")) {
        assertThat(printed).contains(block.group(3).lines().map(String::strip).toList());
      } else if (block.group(2).equals("sh") && !note.startsWith("not run")) {
        printed = shell(block.group(3), note.equals("fails") ? 1 : 0);
        Workflows.awaitAll(SANDBOX, printed).forEach(Workflows::assertSucceeded);
      }
    }
    assertThat(printed).as("a shell block ran").isNotEmpty();
  }

  private String shell(String commands, int exit) throws IOException, InterruptedException {
    ProcessBuilder bash =
        new ProcessBuilder("bash", "-c", PRELUDE + commands)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    Map<String, String> environment = bash.environment();
    environment.putAll(SANDBOX.environment());
    environment.put("PATH", folder.resolve("scripts") + ":" + environment.get("PATH"));

    environment.put("NAME_NODE", SANDBOX.nameNode());
    environment.put("RESOURCE_MANAGER", SANDBOX.resourceManager());
    Process process = bash.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", commands, printed).isEqualTo(exit);
    return printed;
  }
}
