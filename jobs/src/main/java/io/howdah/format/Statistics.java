package io.howdah.format;

import io.howdah.batch.Vector;
import org.jspecify.annotations.Nullable;

/** What a file proves about one column of a row group, without its being read. */
public final class Statistics {
  public static final Statistics UNKNOWN = new Statistics(true, true, null);

  /** The rows of {@link #bounds}. */
  public static final int LEAST = 0;

  public static final int GREATEST = 1;

  final boolean mayHaveNulls;
  final boolean mayHaveValues;

  /** Two values, as a scan would give them, that no value lies beyond. Null if unknown. */
  final @Nullable Vector bounds;

  public Statistics(boolean mayHaveNulls, boolean mayHaveValues, @Nullable Vector bounds) {
    this.mayHaveNulls = mayHaveNulls;
    this.mayHaveValues = mayHaveValues;
    this.bounds = bounds;
  }
}
