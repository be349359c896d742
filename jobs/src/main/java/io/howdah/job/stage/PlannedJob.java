package io.howdah.job.stage;

import io.howdah.logical.LogicalPlan;
import io.howdah.logical.RoundPlan;
import io.howdah.logical.StagePlan;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Which job of a plan is meant: a stage's only one, or one round of its iteration. */
public final class PlannedJob implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String stage;
  private final @Nullable RoundPlan round;

  private PlannedJob(String stage, @Nullable RoundPlan round) {
    this.stage = stage;
    this.round = round;
  }

  public static PlannedJob of(String stage) {
    return new PlannedJob(stage, null);
  }

  public static PlannedJob ofRound(String stage, RoundPlan round) {
    return new PlannedJob(stage, round);
  }

  public boolean isRound() {
    return round != null;
  }

  public StagePlan in(LogicalPlan plan) {
    return round != null ? plan.stage(stage).inRound(round) : plan.stage(stage);
  }
}
