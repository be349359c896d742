package io.howdah.run;

import io.howdah.error.Causes;
import io.howdah.error.HowdahException;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.job.stage.FailureFiles;
import io.howdah.job.stage.LocalFailures;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.jspecify.annotations.Nullable;

/** Finds the real cause of a failure, which Hadoop and Oozie bury in diagnostics or drop. */
public final class Failures {
  private static final int EVENTS_PER_PAGE = 100;
  private static final Pattern OURS =
      Pattern.compile(
          "io\\.howdah\\.error\\.(\\w+Exception): (.*?)(?=\\R\\tat |\\z)", Pattern.DOTALL);

  private Failures() {}

  /** Why a job that has ended did not succeed. */
  public static HowdahException ofJob(Job job) throws IOException, InterruptedException {
    Throwable local = LocalFailures.take(job.getJobID());
    if (local != null) {
      return Causes.explain(local);
    }
    return ofDiagnostics(
        job.getConfiguration(), job.getJobName() + " ended " + job.getJobState(), diagnostics(job));
  }

  /** What a failed job on YARN recorded of its cause, stack trace and all. */
  public static String diagnostics(Job job) throws IOException, InterruptedException {
    String ofTask = firstFailedAttempt(job);
    return ofTask.isEmpty() ? job.getStatus().getFailureInfo() : ofTask;
  }

  /** The diagnostics, or for their owner the whole failure for which they stand. */
  public static String revealed(Configuration configuration, String diagnostics) {
    String whole = FailureFiles.reveal(configuration, diagnostics);
    return whole == null ? diagnostics : whole;
  }

  /** Howdah's own message in a printed exception, or else the lead and the text up to its stack. */
  public static HowdahException ofDiagnostics(
      Configuration configuration, String lead, @Nullable String diagnostics) {
    String told = diagnostics == null || diagnostics.equals("NA") ? "" : diagnostics;
    String text = revealed(configuration, told);
    Matcher ours = OURS.matcher(text);
    if (!ours.find()) {
      String headlines = text.replaceAll("(?m)^\\t(at |\\.\\.\\. ).*\\R?", "").trim();
      return new RunException(lead + (headlines.isEmpty() ? "." : ": " + headlines));
    }
    String message = ours.group(2).trim();
    return ours.group(1).equals(PipelineException.class.getSimpleName())
        ? new PipelineException(message)
        : new RunException(message).at(FailureFiles.summaryIn(told));
  }

  /** Prefers a task that gave up for good to an attempt whose task may have succeeded later. */
  private static String firstFailedAttempt(Job job) throws IOException, InterruptedException {
    TaskCompletionEvent chosen = null;
    TaskCompletionEvent[] page = job.getTaskCompletionEvents(0, EVENTS_PER_PAGE);
    for (int seen = page.length; page.length > 0; seen += page.length) {
      for (TaskCompletionEvent event : page) {
        boolean failed =
            event.getStatus() == TaskCompletionEvent.Status.FAILED
                || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED;
        if (failed
            && (chosen == null
                || event.getTaskAttemptId().getId() > chosen.getTaskAttemptId().getId())) {
          chosen = event;
        }
      }
      page = job.getTaskCompletionEvents(seen, EVENTS_PER_PAGE);
    }
    String[] lines = chosen == null ? null : job.getTaskDiagnostics(chosen.getTaskAttemptId());
    return lines == null ? "" : String.join("\n", lines);
  }
}
