package io.howdah.account;

import static java.util.Collections.emptyList;

import io.howdah.error.Hints;
import io.howdah.json.Json;
import io.howdah.logical.StagePlan;
import io.howdah.operator.Strategy;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one stage ran, or would run. */
public final class StageReport {
  /** What a whole job took. */
  public static final class Cost {
    public final long bytesRead;
    public final long bytesWritten;
    public final long millis;

    public Cost(long bytesRead, long bytesWritten, long millis) {
      this.bytesRead = bytesRead;
      this.bytesWritten = bytesWritten;
      this.millis = millis;
    }

    /** As in {@code read 1.2 GiB and wrote 80 MiB in 4.5 s}. */
    @Override
    public String toString() {
      return "read "
          + Hints.size(bytesRead)
          + " and wrote "
          + Hints.size(bytesWritten)
          + " in "
          + time();
    }

    /** As in {@code 4.5 s}. */
    public String time() {
      return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }
  }

  public final String name;
  public final String job;
  public final String strategy;
  public final int reducers;
  public final String reason;

  // Changed only in a copy that nobody has seen yet.
  private @Nullable String takenBy;
  private @Nullable Long rows;
  private @Nullable Cost cost;
  private List<String> tree = emptyList();

  public StageReport(String name, String job, String strategy, int reducers, String reason) {
    this.name = name;
    this.job = job;
    this.strategy = strategy;
    this.reducers = reducers;
    this.reason = reason;
  }

  /** As it was planned, in the job that is named after a stage. */
  public static StageReport of(StagePlan stage, Strategy strategy, String inJobOf) {
    StageReport report =
        new StageReport(
            stage.name(),
            stage.jobName(),
            strategy.mode().toString(),
            strategy.mode() == Strategy.Mode.SHUFFLE ? strategy.reducers() : 0,
            strategy.reason());
    report.takenBy = inJobOf.equals(stage.name()) ? null : inJobOf;
    return report;
  }

  /** The same after its run. A stage that was taken on has no cost of its own. */
  public StageReport having(long rowsGiven, Cost ofJob) {
    StageReport copy = copy();
    copy.rows = rowsGiven;
    copy.cost = takenBy == null ? ofJob : null;
    return copy;
  }

  /** The same with its tree, as {@link PlannedTrees} draws it. */
  public StageReport drawn(List<String> lines) {
    StageReport copy = copy();
    copy.tree = lines;
    return copy;
  }

  /** Empty if it has not been drawn. */
  public List<String> tree() {
    return tree;
  }

  /** The earlier stage whose job did its work, if any. */
  public @Nullable String takenBy() {
    return takenBy;
  }

  /** Null if it has not run. */
  public @Nullable Long rows() {
    return rows;
  }

  /** Null unless it has run, in a job of its own. */
  public @Nullable Cost cost() {
    return cost;
  }

  private StageReport copy() {
    StageReport copy = new StageReport(name, job, strategy, reducers, reason);
    copy.takenBy = takenBy;
    copy.rows = rows;
    copy.cost = cost;
    copy.tree = tree;
    return copy;
  }

  static StageReport fromJson(Json json) {
    StageReport report =
        new StageReport(
            json.text("name"),
            json.text("job"),
            json.text("strategy"),
            (int) json.number("reducers"),
            json.text("reason"));
    report.takenBy = json.has("taken-by") ? json.text("taken-by") : null;
    report.rows = json.has("rows") ? json.number("rows") : null;
    report.cost =
        json.has("millis")
            ? new Cost(
                json.number("bytes-read"), json.number("bytes-written"), json.number("millis"))
            : null;
    report.tree = json.texts("tree");
    return report;
  }

  Json toJson() {
    Json json =
        new Json()
            .put("name", name)
            .put("job", job)
            .put("taken-by", takenBy)
            .put("strategy", strategy)
            .put("reducers", reducers)
            .put("reason", reason)
            .put("tree", tree.isEmpty() ? null : tree)
            .put("rows", rows);
    return cost == null
        ? json
        : json.put("bytes-read", cost.bytesRead)
            .put("bytes-written", cost.bytesWritten)
            .put("millis", cost.millis);
  }
}
