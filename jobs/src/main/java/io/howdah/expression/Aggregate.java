package io.howdah.expression;

import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Column;
import io.howdah.row.Row;

/**
 * One column that a group computes. Its states are bytes that tell their own length, so they can be
 * shuffled and spilled. Merging is exact, so the result does not depend on the order of merges.
 */
public abstract class Aggregate {
  private final Column column;

  Aggregate(Column column) {
    this.column = column;
  }

  public final Column column() {
    return column;
  }

  /** Appends the state of one row, or throws for a bad value having appended nothing. */
  public abstract void start(Row row, ByteSink state);

  /** Appends the state of no rows. */
  public abstract void empty(ByteSink state);

  /** Consumes one state from each source, and appends the state of all their rows. */
  public abstract void merge(ByteSource a, ByteSource b, ByteSink merged);

  /** Consumes one state, and points a field at its value, which holds until the next call. */
  public abstract void finish(ByteSource state, Row out, int field);

  /**
   * Whether this is {@code count(distinct x)}. The caller then removes the repeats among the
   * {@linkplain #writeDistinctValue values}, and merges {@link #one} for each that is left.
   */
  public boolean distinct() {
    return false;
  }

  /** Appends bytes that are equal for equal values; for a null, appends nothing and is false. */
  public boolean writeDistinctValue(Row row, ByteSink value) {
    throw new IllegalStateException(column.name() + " counts no distinct values");
  }

  /** Appends the state of one counted value. */
  public void one(ByteSink state) {
    throw new IllegalStateException(column.name() + " is not a count");
  }
}
