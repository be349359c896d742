package io.howdah.logical;

import java.io.Serializable;

/** One side of a join, which every task reads whole and keeps in memory. */
public final class Holding implements Serializable {
  private static final long serialVersionUID = 1L;

  public final Feed side;

  /** Whether its keys only thin the other side, and the join itself is shuffled. */
  public final boolean keysOnly;

  /** The most that it may take. */
  public final long bytes;

  public Holding(Feed side, boolean keysOnly, long bytes) {
    this.side = side;
    this.keysOnly = keysOnly;
    this.bytes = bytes;
  }
}
