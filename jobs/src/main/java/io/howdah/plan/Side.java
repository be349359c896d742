package io.howdah.plan;

import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Rows on their way into a stage: a union of stored tables, put through row-wise steps. */
public final class Side {
  private final List<String> tables;
  private final List<Step> steps;

  /** Each table is an input or an earlier stage. */
  public Side(List<String> tables, List<Step> steps) {
    this.tables = Collections.unmodifiableList(new ArrayList<>(tables));
    this.steps = Collections.unmodifiableList(new ArrayList<>(steps));
  }

  public List<String> tables() {
    return tables;
  }

  public List<Step> steps() {
    return steps;
  }
}
