package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.fs.SmallFiles;
import io.howdah.publish.storage.Locations;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of whatever lies at an output's path, on every file system. */
interface ReplacementContract {
  Site site();

  @Test
  default void publishesOverEmptyFolderAndClutter() throws IOException {
    site().files.mkdirs(site().path("out/result"));
    site().put("out/deep/second/.DS_Store");
    site().run("one").whole();
    site()
        .put(
            "out/result/.part-0-one-result.crc",
            "out/result/._SUCCESS.crc",
            "out/result/_rejects/Thumbs.db");
    site().run("two").whole();
    site().assertSettledOn("two");
    assertThat(site().names("out")).containsExactly("deep", "result");
  }

  @Test
  default void refusesOutputBelowFile() throws IOException {
    site().put("out");
    assertThatThrownBy(site().run("one")::begin)
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("lies below the file");
  }

  @Test
  default void recoveryFillsFolderThatWasMadeAnewAfterCrash() throws IOException {
    site().run("old").whole();
    site().run("dead").dieAfterMoveTo("old-0");
    site().put("out/result/.DS_Store");
    site().run("next").newProcess().publisher.recover();
    assertThat(site().results()).containsOnly("dead");
  }

  @Test
  default void pathTakenAfterCrashIsLeftAloneAndOldResultIsKept() throws IOException {
    site().run("old").whole();
    site().run("dead").dieAfterMoveTo("old-0");
    site().put("out/result/thesis.txt");

    Run replay = site().run("dead").newProcess();
    assertThatThrownBy(replay::publish)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was taken");
    assertThat(site().tree("out/result")).containsExactly("thesis.txt");
    String backup = "out/" + replay.publisher.backups().get(0).getName();
    assertThat(site().tree(backup)).contains("part-0-old-result", "_SUCCESS");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1,", "1,3", "1,2 and more"})
  default void editedPartIsKeptAsBackup(String edit) throws IOException {
    site().run("old").with(run -> run.rows = "1,2").whole();
    Path part = site().path("out/result/part-0-old-result");
    SmallFiles.write(site().files, part, edit);
    site().files.setTimes(part, 1000, -1);

    Run next = site().run("new");
    next.whole();

    site().assertSettledOn("new");
    assertThat(next.publisher.backups()).hasSize(1);
    Path backup = next.publisher.backups().get(0);
    assertThat(backup.getName()).startsWith(".result.backup-");
    assertThat(SmallFiles.read(site().files, Locations.child(backup, part.getName())))
        .isEqualTo(edit);
  }

  @Test
  default void partThatWasOnlyCopiedNeedsNoBackup() throws IOException {
    site().run("old").with(run -> run.rows = "1,2").whole();
    site().files.setTimes(site().path("out/result/part-0-old-result"), 1000, -1);

    site().run("new").whole();

    assertThat(site().names("out")).containsExactly("deep", "result");
  }

  @Test
  default void hiddenLeftoversBlockNothingAndAreKeptIfTheyHoldAnything() throws IOException {
    site().run("old").whole();
    site().files.mkdirs(site().path("out/deep/second/_impala_insert_staging/a"));
    SmallFiles.write(site().files, site().path("out/result/.hive-staging_1/000000_0"), "rows");

    Run next = site().run("new");
    next.whole();

    site().assertSettledOn("new");
    assertThat(next.publisher.backups()).hasSize(1);
    assertThat(site().tree("out/" + next.publisher.backups().get(0).getName()))
        .contains(".hive-staging_1/000000_0");
  }
}
