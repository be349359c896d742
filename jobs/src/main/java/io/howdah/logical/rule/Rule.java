package io.howdah.logical.rule;

import io.howdah.logical.LogicalPlan;
import java.util.Arrays;
import java.util.List;

/** A rewrite. It changes nothing in place. */
@FunctionalInterface
public interface Rule {
  /** In the order in which they run. */
  static List<Rule> all(Trial trial) {
    return Arrays.asList(new DropRowsEarly(trial), new PruneColumns(), new SkipRowGroups());
  }

  LogicalPlan apply(LogicalPlan plan);
}
