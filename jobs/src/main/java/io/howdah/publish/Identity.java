package io.howdah.publish;

import io.howdah.json.Json;
import org.jspecify.annotations.Nullable;

/** Which run of which pipeline and period is at work. */
final class Identity {
  final String pipeline;
  final @Nullable String period;
  final String run;

  Identity(String pipeline, @Nullable String period, String run) {
    this.pipeline = pipeline;
    this.period = period;
    this.run = run;
  }

  static Identity from(Json json) {
    return new Identity(json.text("pipeline"), json.textOrNull("period"), json.text("run"));
  }

  Json toJson() {
    return new Json().put("pipeline", pipeline).put("period", period).put("run", run);
  }
}
