package io.howdah.logical;

/** Which rows a join gives. */
public enum JoinKind {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  SEMI,
  ANTI;

  /** Whether matching rows come out side by side; otherwise only left columns come out. */
  public boolean pairsRows() {
    return this != SEMI && this != ANTI;
  }

  public boolean keepsUnmatched(Feed side) {
    return this == FULL || (side == Feed.LEFT ? this == LEFT || this == ANTI : this == RIGHT);
  }
}
