package io.howdah.logical.rule;

import io.howdah.expression.tree.Expression;
import io.howdah.logical.ScanNode;
import java.util.List;

/** Tries expressions on the rows of a table before the run, where that can be afforded. */
@FunctionalInterface
public interface Trial {
  Trial NONE = (scan, expressions) -> false;

  /**
   * True only if no row of the scan is bad for any of them. The scan gives just the columns that
   * they read.
   */
  boolean passes(ScanNode scan, List<Expression> expressions);
}
