package io.howdah.logical;

import java.io.Serializable;

/** One round of an {@link Iteration}. A subclass adds what the rounds before it have decided. */
public class RoundPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Counts from 1. */
  public final int number;

  /** Whether it gives the step's rows. */
  public final boolean last;

  RoundPlan(int number, boolean last) {
    this.number = number;
    this.last = last;
  }
}
