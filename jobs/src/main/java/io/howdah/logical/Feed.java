package io.howdah.logical;

/** The ways by which rows enter a stage. */
public enum Feed {
  LEFT,
  /** The other side of a join. */
  RIGHT,
  /** What the previous round of the same step left. */
  PREVIOUS;

  /** The other side of a join. */
  public Feed other() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
