package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.RunException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** When a staging folder is removed, on every file system. */
interface SweepingContract {
  Site site();

  @Test
  default void sweptRunThatGoesOnWritingCannotPublish() throws IOException {
    Run slow = site().run("slow").with(it -> it.resumable = true).begin();
    site().run("later").whole();
    site().assertSettledOn("later");

    slow.write().newProcess();
    assertThatThrownBy(slow.workspace::verifyOpen)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was removed");
    assertThatThrownBy(slow::publish)
        .isInstanceOf(RunException.class)
        .hasMessageContaining("was removed");
    slow.workspace.discard();
    site().assertSettledOn("later");
  }

  @Test
  default void failedWorkflowCanResumeAfterOtherWorkHasPublished() throws IOException {
    Run earlier = site().run("earlier").with(run -> run.resumable = true).begin().stage();
    Run failed = site().run("failed").with(run -> run.resumable = true).begin().stage();
    earlier.publish();
    site().run("period").with(run -> run.period = "2026-03-12T06:00").whole();
    site().run("parameters").with(run -> run.outputs = List.of("out/FR")).whole();
    site()
        .run("pipeline")
        .with(run -> run.pipeline = "other")
        .with(run -> run.outputs = List.of("out/other"))
        .whole();

    failed.newProcess().publish();
    site().assertSettledOn("failed");
  }

  @Test
  default void discardNeedsNoEarlierCallInItsProcess() throws IOException {
    Run run = site().run("one").with(it -> it.resumable = true).begin().stage();
    run.newProcess().workspace.discard();
    assertThat(site().names("out")).isEmpty();
  }

  @Test
  default void failedWorkflowIsSweptAfterThirtyDays() throws IOException {
    for (int days : List.of(29, 31)) {
      site()
          .run("aged-" + days)
          .with(run -> run.resumable = true)
          .with(run -> run.period = "past")
          .begin()
          .stage();
      long then = System.currentTimeMillis() - Duration.ofDays(days).toMillis();
      site().files.setTimes(site().path("out/.howdah/aged-" + days), then, -1);
    }
    site().run("now").whole();
    assertThat(site().names("out/.howdah")).containsExactly("aged-29");
  }
}
