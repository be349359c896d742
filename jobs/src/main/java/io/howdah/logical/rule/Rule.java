package io.howdah.logical.rule;

import static java.util.Collections.singletonList;

import io.howdah.logical.LogicalPlan;
import java.util.List;

/** A rewrite. It changes nothing in place. */
@FunctionalInterface
public interface Rule {
  /** In the order in which they run. */
  static List<Rule> all() {
    return singletonList(new PruneColumns());
  }

  LogicalPlan apply(LogicalPlan plan);
}
