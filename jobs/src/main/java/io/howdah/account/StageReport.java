package io.howdah.account;

import io.howdah.json.Json;
import io.howdah.operator.Strategy;
import io.howdah.plan.Stage;
import org.jspecify.annotations.Nullable;

/** How one stage ran, or would run. */
public final class StageReport {
  public final String name;
  public final String job;
  public final String strategy;
  public final int reducers;
  public final String reason;

  /** Null if it has not run. */
  public final @Nullable Long rows;

  public StageReport(
      String name, String job, String strategy, int reducers, String reason, @Nullable Long rows) {
    this.name = name;
    this.job = job;
    this.strategy = strategy;
    this.reducers = reducers;
    this.reason = reason;
    this.rows = rows;
  }

  static StageReport fromJson(Json json) {
    return new StageReport(
        json.text("name"),
        json.text("job"),
        json.text("strategy"),
        (int) json.number("reducers"),
        json.text("reason"),
        json.has("rows") ? json.number("rows") : null);
  }

  Json toJson() {
    return new Json()
        .put("name", name)
        .put("job", job)
        .put("strategy", strategy)
        .put("reducers", reducers)
        .put("reason", reason)
        .put("rows", rows);
  }

  public static StageReport of(Stage stage, Strategy strategy, @Nullable Long rows) {
    return new StageReport(
        stage.name(),
        stage.jobName(),
        strategy.mode().toString(),
        strategy.mode() == Strategy.Mode.SHUFFLE ? strategy.reducers() : 0,
        strategy.reason(),
        rows);
  }
}
