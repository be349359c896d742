package io.howdah.account;

import io.howdah.json.Json;

/** What one step did. */
public final class StepReport {
  public final String id;
  public final String kind;
  public final RowCounts counts;

  public StepReport(String id, String kind, RowCounts counts) {
    this.id = id;
    this.kind = kind;
    this.counts = counts;
  }

  static StepReport fromJson(Json json) {
    return new StepReport(
        json.text("id"), json.text("step"), RowCounts.fromJson(json.object("counts")));
  }

  Json toJson() {
    return new Json().put("id", id).put("step", kind).put("counts", counts.toJson());
  }
}
