package io.howdah.step;

import io.howdah.error.RunException;
import io.howdah.option.Options;

/** Walks of any length. Their measure is the length of the shortest. */
public final class Closure extends Walk {
  private final long maxRows;

  Closure(Origin origin, Options options) {
    super(StepKind.CLOSURE, origin, options, "distance");
    maxRows = options.number("max-rows", Long.MAX_VALUE, 0, Long.MAX_VALUE);
  }

  @Override
  public void checkRows(long pairs) {
    if (pairs > maxRows) {
      throw new RunException(
          this
              + " gives more than "
              + maxRows
              + " rows.\n  fix: raise max-rows, or filter the edges first");
    }
  }
}
