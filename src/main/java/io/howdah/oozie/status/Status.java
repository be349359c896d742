package io.howdah.oozie.status;

import io.howdah.oozie.lookup.RunState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a pipeline or a job stands.
 *
 * @param runs oldest first
 * @param omitted how many more runs there are
 * @param needsAttention whether anything, shown or not, is failed, timed out or suspended
 */
public record Status(
    List<Schedule> schedules, List<Line> runs, int omitted, boolean needsAttention) {
  /**
   * A coordinator.
   *
   * @param state as Oozie has it
   * @param version the deployment that its coming periods run
   */
  public record Schedule(String pipeline, String id, String state, String version) {}

  /**
   * A run or a period.
   *
   * @param period empty for a pipeline with no schedule
   * @param changes the input files that differ from those from which its output was made
   */
  public record Line(
      String pipeline,
      String period,
      RunState state,
      String id,
      @Nullable Work work,
      @Nullable Waiting waiting,
      @Nullable Diagnosis diagnosis,
      List<InputChange> changes) {}

  /**
   * What a workflow has done.
   *
   * @param running the actions now under way
   */
  public record Work(String version, Instant started, Duration took, List<String> running) {}

  /**
   * What a period waits for, or waited for in vain.
   *
   * @param mayBeEmpty whether it has timed out, and a rerun could take what is missing as empty
   */
  public record Waiting(Instant due, Instant timesOut, List<String> missing, boolean mayBeEmpty) {}
}
