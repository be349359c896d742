package io.howdah.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowJob;

/** Waits for workflows that Oozie's own command line started. */
public final class Workflows {
  private static final Pattern STARTED = Pattern.compile("(?m)^job: (\\S+-W)$");
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private Workflows() {}

  /** The ended workflows whose ids the command line printed. */
  public static List<WorkflowJob> awaitAll(Sandbox sandbox, String printed)
      throws OozieClientException, InterruptedException {
    List<WorkflowJob> jobs = new ArrayList<>();
    for (Matcher started = STARTED.matcher(printed); started.find(); ) {
      jobs.add(await(sandbox, started.group(1)));
    }
    return jobs;
  }

  public static void assertSucceeded(WorkflowJob job) {
    String actions =
        job.getActions().stream()
            .map(action -> action + " " + action.getErrorMessage())
            .collect(joining("\n"));
    assertThat(job.getStatus()).as(actions).isEqualTo(WorkflowJob.Status.SUCCEEDED);
  }

  private static WorkflowJob await(Sandbox sandbox, String id)
      throws OozieClientException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    WorkflowJob job = sandbox.oozie().getJobInfo(id);
    while (Set.of(WorkflowJob.Status.PREP, WorkflowJob.Status.RUNNING).contains(job.getStatus())
        && Instant.now().isBefore(deadline)) {
      Thread.sleep(250);
      job = sandbox.oozie().getJobInfo(id);
    }
    return job;
  }
}
