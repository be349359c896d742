package io.howdah.format;

import io.howdah.pipeline.Input;
import org.apache.hadoop.conf.Configuration;

/** One task's reading of one input. */
public final class Reading {
  public final Configuration configuration;
  public final Input input;

  /** The most rows in a batch. */
  public final int capacity;

  /** About how many bytes of a file it may hold at once. */
  public final long memory;

  /** Whether speed matters more than certainty about where a slice's first row starts. */
  public final boolean sampling;

  /** Called as bytes are read: finding the first row may take longer than a task may be silent. */
  public final Runnable alive;

  public Reading(
      Configuration configuration,
      Input input,
      int capacity,
      long memory,
      boolean sampling,
      Runnable alive) {
    this.alive = alive;
    this.configuration = configuration;
    this.input = input;
    this.capacity = capacity;
    this.memory = memory;
    this.sampling = sampling;
  }
}
