package io.howdah.publish;

import io.howdah.json.Json;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which run of which pipeline and period is at work. */
public final class Identity {
  final String pipeline;
  final @Nullable String period;
  final String run;

  /** Tells apart pipelines that are only named after their files. Empty for one with a name. */
  final Set<String> tables;

  public Identity(String pipeline, Collection<String> tables, @Nullable String period, String run) {
    this.tables = new TreeSet<>(tables);
    this.pipeline = pipeline;
    this.period = period;
    this.run = run;
  }

  static Identity from(Json json) {
    return new Identity(
        json.text("pipeline"), json.texts("tables"), json.textOrNull("period"), json.text("run"));
  }

  Json toJson() {
    return new Json()
        .put("pipeline", pipeline)
        .put("tables", tables.isEmpty() ? null : tables)
        .put("period", period)
        .put("run", run);
  }
}
