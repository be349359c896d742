package io.howdah.job.stage;

import io.howdah.logical.LogicalPlan;
import io.howdah.logical.StagePlan;
import java.io.Serializable;

/** Which job of a plan is meant: a stage's only one, or one round of its iteration. */
public final class PlannedJob implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int WHOLE_STAGE = 0;

  private final String stage;
  private final int round;
  private final boolean last;

  private PlannedJob(String stage, int round, boolean last) {
    this.stage = stage;
    this.round = round;
    this.last = last;
  }

  public static PlannedJob of(String stage) {
    return new PlannedJob(stage, WHOLE_STAGE, true);
  }

  public static PlannedJob ofRound(String stage, int round, boolean last) {
    return new PlannedJob(stage, round, last);
  }

  public boolean isRound() {
    return round != WHOLE_STAGE;
  }

  public StagePlan in(LogicalPlan plan) {
    return isRound() ? plan.stage(stage).inRound(round, last) : plan.stage(stage);
  }
}
