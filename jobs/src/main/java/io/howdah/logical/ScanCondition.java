package io.howdah.logical;

import io.howdah.expression.tree.Expression;
import java.io.Serializable;

/** What a later step requires of a scan's rows. The scan need not read rows that fail it. */
public final class ScanCondition implements Serializable {
  private static final long serialVersionUID = 1L;

  public final StepLabel step;

  /** It may also read columns that the scan lacks, about which nothing is then known. */
  public final Expression test;

  public ScanCondition(StepLabel step, Expression test) {
    this.step = step;
    this.test = test;
  }
}
