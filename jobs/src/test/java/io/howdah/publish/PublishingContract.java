package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.fs.SmallFiles;
import io.howdah.publish.Interference.Counting;
import io.howdah.publish.Interference.Fault;
import io.howdah.publish.Interference.Killed;
import io.howdah.publish.storage.Locations;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What publishing promises on every file system that it supports. */
abstract class PublishingContract {
  private static final int FEWEST_OPERATIONS = 5;

  /** What lies at the outputs before the run under test. */
  enum Start {
    NOTHING,
    OWN_RESULT,
    FOREIGN_DATA
  }

  interface Trial {
    /** Returns false once the run has no operation at this position. */
    boolean at(int position, Site site) throws IOException;
  }

  Site site;

  abstract Site newSite() throws IOException;

  /** As many of the wanted operations as this file system is fast enough to try. */
  abstract Counting affordable(Counting wanted);

  /** A group, other than that of new files, that this user may give files to if there is one. */
  abstract String otherGroup() throws IOException;

  /** Has what is made in the folder get this group. */
  abstract void passGroupOn(Path folder, String group) throws IOException;

  @BeforeEach
  void createSite() throws IOException {
    site = newSite();
  }

  void atEachOperation(Trial trial) throws IOException {
    int position = 0;
    while (trial.at(position, site.below("at-" + position))) {
      position++;
    }
    assertThat(position).isGreaterThan(FEWEST_OPERATIONS);
  }

  void survives(Start start, Fault fault, Counting counting) throws IOException {
    atEachOperation(
        (position, site) -> {
          arrange(start, site);
          Interference interference = Interference.fault(fault, position, counting);
          boolean succeeded = runUnder(interference, site.run("new"), start);
          String old = start == Start.OWN_RESULT ? "old" : null;
          assertThat(site.results()).isSubsetOf(old, "new", null);

          Run next = site.run("next").with(run -> run.adopt = start == Start.FOREIGN_DATA);
          if (succeeded) {
            assertThat(site.results()).containsOnly("new");
          } else {
            next.newProcess().publisher.recover();
            assertThat(site.results()).isIn(Arrays.asList(old, old), List.of("new", "new"));
          }
          next.whole();
          site.assertSettledOn("next");
          assertBackups(start, site);
          return interference.struck();
        });
  }

  private static void arrange(Start start, Site site) throws IOException {
    if (start == Start.OWN_RESULT) {
      site.run("old").whole();
    } else if (start == Start.FOREIGN_DATA) {
      site.put("out/result/thesis.txt", "out/deep/second");
    }
  }

  private static boolean runUnder(Interference interference, Run run, Start start)
      throws IOException {
    run.adopt = start == Start.FOREIGN_DATA;
    run.decorator = interference::around;
    try {
      run.whole();
      return true;
    } catch (IOException | RunException failure) {
      assertThat(failure.getMessage()).containsAnyOf("Input/output error", "No space left");
      run.workspace.discard();
      return false;
    } catch (Killed killed) {
      return false;
    } finally {
      interference.endProcess();
    }
  }

  private static void assertBackups(Start start, Site site) throws IOException {
    List<String> backups =
        site.tree("out").stream()
            .filter(file -> file.contains(".backup-"))
            .map(file -> file.replaceAll("backup-[^/]*", "backup"))
            .toList();
    assertThat(backups)
        .isEqualTo(
            start == Start.FOREIGN_DATA
                ? List.of(".result.backup/thesis.txt", "deep/.second.backup")
                : List.of());
  }

  @ParameterizedTest
  @EnumSource
  void survivesKillAfterEachOperation(Start start) throws IOException {
    survives(
        start,
        Fault.KILL_AFTER,
        start == Start.OWN_RESULT ? Counting.CHANGES : affordable(Counting.CHANGES));
  }

  @Test
  void survivesFullDiskFromEachOperation() throws IOException {
    survives(Start.OWN_RESULT, Fault.DISK_FULL, affordable(Counting.CHANGES));
  }

  @Test
  void replayFinishesPublishThatWasKilledAtAnyOperation() throws IOException {
    site.run("old").whole();
    atEachOperation(
        (position, unused) -> {
          Run run = site.run("oozie-W").with(it -> it.label = "try" + position);
          run.resumable = true;
          run.begin().stage();
          Interference interference =
              Interference.fault(Fault.KILL_BEFORE, position, affordable(Counting.CHANGES));
          run.decorator = interference::around;
          Throwable end = catchThrowable(run.newProcess()::publish);
          assertThat(end instanceof Killed).isEqualTo(interference.struck());

          run.decorator = storage -> storage;
          if (!run.newProcess().publisher.alreadyPublished()) {
            run.workspace.verifyOpen();
            run.publish();
          }
          site.assertSettledOn(run.label);
          return interference.struck();
        });
  }

  @Test
  void lateActorLeavesNewerResultsAlone() throws IOException {
    atEachOperation(
        (position, unused) -> {
          site.run("old").whole();
          commitAndDie(site.run("dead"));
          Interference pause =
              Interference.pause(position, affordable(Counting.ALL), site.run("newer")::whole);
          site.run("late")
              .with(run -> run.decorator = pause::around)
              .newProcess()
              .publisher
              .recover();
          assertThat(site.results()).containsOnly(pause.struck() ? "newer" : "dead");
          return pause.struck();
        });
  }

  /** Kills the run as soon as its record is at the commit path. */
  void commitAndDie(Run run) throws IOException {
    dieAfterMoveTo(run, ".commit");
  }

  void dieAfterMoveTo(Run run, String targetEnding) throws IOException {
    run.resumable = true;
    run.decorator = storage -> Interference.killingAfterMoveTo(targetEnding, storage);
    assertThat(catchThrowable(run::whole)).isInstanceOf(Killed.class);
  }

  @Test
  void replayAfterSuccessChangesNothing() throws IOException {
    Run run = site.run("one").with(it -> it.resumable = true);
    run.whole();
    run.label = "replay";
    assertThat(run.newProcess().publisher.alreadyPublished()).isTrue();
    run.publish();
    site.assertSettledOn("one");

    site.run("two").whole();
    site.run("three").whole();
    run.newProcess().publish();
    site.assertSettledOn("three");
  }

  /** One output has the date in its path, and the other has none. */
  private static Run day(Site site, int day) {
    Run run = site.run("day" + day);
    run.period = "2026-03-0" + day;
    run.outputs = List.of("out/result", "out/" + run.period);
    run.resumable = true;
    return run;
  }

  private static void assertBothDaysAndTheLaterOneUndated(Site site) throws IOException {
    assertThat(site.result("out/result")).isEqualTo("day2");
    assertThat(site.result("out/2026-03-01")).isEqualTo("day1");
    assertThat(site.result("out/2026-03-02")).isEqualTo("day2");
    assertThat(site.names("out")).containsExactly("2026-03-01", "2026-03-02", "result");
  }

  @Test
  void earlierPeriodLeavesLaterOneThoughKilledAndReplayed() throws IOException {
    atEachOperation(
        (position, site) -> {
          day(site, 2).whole();
          Run run = day(site, 1).begin().stage();
          Interference interference =
              Interference.fault(Fault.KILL_BEFORE, position, affordable(Counting.CHANGES));
          run.decorator = interference::around;
          Throwable end = catchThrowable(run.newProcess()::publish);
          assertThat(end instanceof Killed).isEqualTo(interference.struck());

          run.decorator = storage -> storage;
          run.newProcess().publish();
          assertThat(run.newProcess().publisher.alreadyPublished()).isTrue();
          assertThat(run.publisher.keptPeriods()).isEqualTo(Map.of("result", "2026-03-02"));
          assertBothDaysAndTheLaterOneUndated(site);
          return interference.struck();
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void laterPeriodWinsWhereverTheOtherComesBetween(int paused) throws IOException {
    atEachOperation(
        (position, site) -> {
          Run run = day(site, paused).begin().stage();
          Run other = day(site, 3 - paused).begin().stage();
          Interference pause =
              Interference.pause(position, affordable(Counting.CHANGES), other::publish);
          run.decorator = pause::around;
          run.newProcess().publish();
          if (!pause.struck()) {
            other.publish();
          }
          assertBothDaysAndTheLaterOneUndated(site);
          return pause.struck();
        });
  }

  @Test
  void freshRerunWithTheSameIdPublishesAgain() throws IOException {
    Run run = site.run("one").with(it -> it.resumable = true);
    run.whole();
    run.label = "rerun";
    run.begin().stage();
    assertThat(run.newProcess().publisher.alreadyPublished()).isFalse();
    run.publish();
    site.assertSettledOn("rerun");
  }

  @Test
  void sweptRunThatGoesOnWritingCannotPublish() throws IOException {
    Run slow = site.run("slow").with(it -> it.resumable = true).begin();
    site.run("later").whole();
    site.assertSettledOn("later");

    slow.write().newProcess();
    assertThatThrownBy(slow.workspace::verifyOpen)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was removed");
    assertThatThrownBy(slow::publish)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was removed");
    slow.workspace.discard();
    site.assertSettledOn("later");
  }

  @Test
  void failedWorkflowCanResumeAfterOtherWorkHasPublished() throws IOException {
    Run earlier = site.run("earlier").with(run -> run.resumable = true).begin().stage();
    Run failed = site.run("failed").with(run -> run.resumable = true).begin().stage();
    earlier.publish();
    site.run("period").with(run -> run.period = "2026-03-12T06:00").whole();
    site.run("parameters").with(run -> run.outputs = List.of("out/FR")).whole();
    site.run("pipeline")
        .with(run -> run.pipeline = "other")
        .with(run -> run.outputs = List.of("out/other"))
        .whole();

    failed.newProcess().publish();
    site.assertSettledOn("failed");
  }

  @Test
  void discardNeedsNoEarlierCallInItsProcess() throws IOException {
    Run run = site.run("one").with(it -> it.resumable = true).begin().stage();
    run.newProcess().workspace.discard();
    assertThat(site.names("out")).isEmpty();
  }

  @Test
  void failedWorkflowIsSweptAfterThirtyDays() throws IOException {
    for (int days : List.of(29, 31)) {
      site.run("aged-" + days)
          .with(run -> run.resumable = true)
          .with(run -> run.period = "past")
          .begin()
          .stage();
      long then = System.currentTimeMillis() - Duration.ofDays(days).toMillis();
      site.files.setTimes(site.path("out/.howdah/aged-" + days), then, -1);
    }
    site.run("now").whole();
    assertThat(site.names("out/.howdah")).containsExactly("aged-29");
  }

  @Test
  void keepsGroupAndPermissions() throws IOException {
    site.run("old").whole();
    String group = otherGroup();
    Path folder = site.path("out/result");
    Path part = site.path("out/result/part-0-old-result");
    site.files.setOwner(folder, null, group);
    site.files.setOwner(part, null, group);
    site.files.setPermission(folder, new FsPermission("750"));
    site.files.setPermission(part, new FsPermission("640"));

    site.run("new").whole();
    assertThat(access("out/result")).isEqualTo("rwxr-x--- " + group);
    assertThat(access("out/result/_rejects/_new.csv")).startsWith("rw-------");
    assertThat(access("out/result/part-0-new-result")).isEqualTo("rw-r----- " + group);
  }

  @Test
  void stagingIsClosedToOtherUsers() throws IOException {
    Run run = site.run("one").begin();
    assertThat(access("out/.howdah/one")).startsWith("rwx------");
    run.workspace.discard();
  }

  private String access(String relative) throws IOException {
    FileStatus status = site.files.getFileStatus(site.path(relative));
    return status.getPermission() + " " + status.getGroup();
  }

  @Test
  void publishesOverEmptyFolderAndClutter() throws IOException {
    site.files.mkdirs(site.path("out/result"));
    site.put("out/deep/second/.DS_Store");
    site.run("one").whole();
    site.put(
        "out/result/.part-0-one-result.crc",
        "out/result/._SUCCESS.crc",
        "out/result/_rejects/Thumbs.db");
    site.run("two").whole();
    site.assertSettledOn("two");
    assertThat(site.names("out")).containsExactly("deep", "result");
  }

  @Test
  void refusesOutputBelowFile() throws IOException {
    site.put("out");
    assertThatThrownBy(site.run("one")::begin)
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("lies below the file");
  }

  @Test
  void recoveryFillsFolderThatWasMadeAnewAfterCrash() throws IOException {
    site.run("old").whole();
    dieAfterMoveTo(site.run("dead"), "old-0");
    site.put("out/result/.DS_Store");
    site.run("next").newProcess().publisher.recover();
    assertThat(site.results()).containsOnly("dead");
  }

  @Test
  void pathTakenAfterCrashIsLeftAloneAndOldResultIsKept() throws IOException {
    site.run("old").whole();
    dieAfterMoveTo(site.run("dead"), "old-0");
    site.put("out/result/thesis.txt");

    Run replay = site.run("dead").newProcess();
    assertThatThrownBy(replay::publish)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was taken");
    assertThat(site.tree("out/result")).containsExactly("thesis.txt");
    String backup = "out/" + replay.publisher.backups().get(0).getName();
    assertThat(site.tree(backup)).contains("part-0-old-result", "_SUCCESS");
  }

  @Test
  void newPartsGetNoMoreAccessThanAnyOldOne() throws IOException {
    site.run("old").whole();
    site.put("out/result/part-1");
    site.files.setPermission(site.path("out/result/part-0-old-result"), new FsPermission("644"));
    site.files.setPermission(site.path("out/result/part-1"), new FsPermission("640"));
    site.files.setPermission(site.path("out/result/_rejects"), new FsPermission("700"));

    site.run("new").with(run -> run.adopt = true).whole();

    assertThat(access("out/result/part-0-new-result")).startsWith("rw-r-----");
    assertThat(access("out/result/_rejects")).startsWith("rwx------");
  }

  @Test
  void whatAnOldPartitionWithheldStaysWithheld() throws IOException {
    site.put("out/result/day=1/part-0", "out/result/day=2/part-0");
    site.files.setPermission(site.path("out/result/day=1/part-0"), new FsPermission("640"));
    site.files.setPermission(site.path("out/result/day=2"), new FsPermission("750"));

    site.run("new").with(run -> run.adopt = true).whole();

    assertThat(access("out/result")).startsWith("rwxr-x---");
    assertThat(access("out/result/part-0-new-result")).startsWith("rw-r-----");
  }

  @Test
  void partsOfDifferentGroupsGiveNeitherGroupTheOthersRows() throws IOException {
    site.put("out/result/part-1", "out/result/part-2");
    assumeFalse(access("out/result/part-1").endsWith(otherGroup()));
    site.files.setOwner(site.path("out/result/part-2"), null, otherGroup());
    site.files.setPermission(site.path("out/result/part-1"), new FsPermission("640"));
    site.files.setPermission(site.path("out/result/part-2"), new FsPermission("640"));

    site.run("new").with(run -> run.adopt = true).whole();

    assertThat(access("out/result/part-0-new-result")).startsWith("rw-------");
  }

  @Test
  void firstResultGetsTheGroupOfItsOwnParent() throws IOException {
    site.files.mkdirs(site.path("out/deep"));
    passGroupOn(site.path("out/deep"), otherGroup());

    site.run("one").whole();

    site.put("out/deep/beside/file", "out/beside/file");
    assertThat(access("out/deep/second"))
        .isEqualTo(access("out/deep/beside"))
        .endsWith(otherGroup());
    assertThat(access("out/result")).isEqualTo(access("out/beside"));
    for (String file : List.of("part-0-one-second", "_SUCCESS", "_howdah.json")) {
      assertThat(access("out/deep/second/" + file)).isEqualTo(access("out/deep/beside/file"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1,", "1,3", "1,2 and more"})
  void editedPartIsKeptAsBackup(String edit) throws IOException {
    site.run("old").with(run -> run.rows = "1,2").whole();
    Path part = site.path("out/result/part-0-old-result");
    SmallFiles.write(site.files, part, edit);
    site.files.setTimes(part, 1000, -1);

    Run next = site.run("new");
    next.whole();

    site.assertSettledOn("new");
    assertThat(next.publisher.backups()).hasSize(1);
    Path backup = next.publisher.backups().get(0);
    assertThat(backup.getName()).startsWith(".result.backup-");
    assertThat(SmallFiles.read(site.files, Locations.child(backup, part.getName())))
        .isEqualTo(edit);
  }

  @Test
  void partThatWasOnlyCopiedNeedsNoBackup() throws IOException {
    site.run("old").with(run -> run.rows = "1,2").whole();
    site.files.setTimes(site.path("out/result/part-0-old-result"), 1000, -1);

    site.run("new").whole();

    assertThat(site.names("out")).containsExactly("deep", "result");
  }

  @Test
  void hiddenLeftoversBlockNothingAndAreKeptIfTheyHoldAnything() throws IOException {
    site.run("old").whole();
    site.files.mkdirs(site.path("out/deep/second/_impala_insert_staging/a"));
    SmallFiles.write(site.files, site.path("out/result/.hive-staging_1/000000_0"), "rows");

    Run next = site.run("new");
    next.whole();

    site.assertSettledOn("new");
    assertThat(next.publisher.backups()).hasSize(1);
    assertThat(site.tree("out/" + next.publisher.backups().get(0).getName()))
        .contains(".hive-staging_1/000000_0");
  }

  /** The work folder is not above the table, so only the sign can tell the reader. */
  @Test
  void readerNeverSeesAGapWhereverTheWriterIsKilled() throws IOException {
    atEachOperation(
        (position, site) -> {
          Consumer<Run> partition =
              run -> {
                run.outputs = List.of("table/day=2");
                run.rows = "n\n1\n";
              };
          site.run("old").with(partition).whole();
          Interference kill = Interference.fault(Fault.KILL_AFTER, position, Counting.MOVES);
          Run dead = site.run("dead").with(partition).with(run -> run.decorator = kill::around);
          Throwable unused = catchThrowable(dead::whole);
          kill.endProcess();

          String glob = List.of("table", "table/day=*", "*/day=2").get(position % 3);
          assertThat(site.read(glob)).hasSize(1);
          return kill.struck();
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "table/*", "table/day=2", "t*/day=2/part-*"})
  void readerFinishesTheSwapThatItMeets(String glob) throws IOException {
    Consumer<Run> partition = run -> run.outputs = List.of("table/day=2");
    site.run("old").with(partition).whole();
    dieAfterMoveTo(site.run("dead").with(partition).with(run -> run.rows = "n\n"), "old-0");
    assertThat(site.has("table/day=2")).isFalse();

    assertThat(site.read(glob)).containsExactly("part-0-dead-day=2");
    assertThat(site.names("table")).containsExactly("day=2");
  }

  @Test
  void readerRefusesAGapWhoseCommitWasDeleted() throws IOException {
    Consumer<Run> partition = run -> run.outputs = List.of("table/day=2");
    site.run("old").with(partition).whole();
    dieAfterMoveTo(site.run("dead").with(partition), "old-0");
    site.files.delete(site.path("out/.howdah"), true);

    assertThatThrownBy(() -> site.read("table"))
        .isInstanceOf(RunException.class)
        .hasMessageContainingAll("day=2", "was being replaced", "fix: run orders again");
  }
}
