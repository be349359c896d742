package io.howdah.pipeline;

import io.howdah.option.Options;
import io.howdah.option.Range;

/** A range of periods, counted from the run's own: {@code -7..-1} is the seven before it. */
public final class Window {
  private static final int MOST_PERIODS = 10_000;

  /** The run's own period alone. */
  public static final Window OWN = new Window(0, 0);

  private final int first;
  private final int last;

  private Window(int first, int last) {
    this.first = first;
    this.last = last;
  }

  static Window read(Options options) {
    Range range = Range.read(options, "window", "period", "-7..-1");
    if (range.first < -MOST_PERIODS || range.last > MOST_PERIODS) {
      throw options.wrong("window", "may reach at most " + MOST_PERIODS + " periods either way");
    }
    return new Window(range.first, range.last);
  }

  public int first() {
    return first;
  }

  /** Inclusive. */
  public int last() {
    return last;
  }
}
