package io.howdah.table;

import io.howdah.step.Input;
import org.apache.hadoop.conf.Configuration;

/** One task's reading of one input. */
final class Reading {
  final Configuration configuration;
  final Input input;

  /** The most rows in a batch. */
  final int capacity;

  /** Whether speed matters more than certainty about where a slice's first row starts. */
  final boolean sampling;

  /** Called as bytes are read: finding the first row may take longer than a task may be silent. */
  final Runnable alive;

  Reading(
      Configuration configuration, Input input, int capacity, boolean sampling, Runnable alive) {
    this.alive = alive;
    this.configuration = configuration;
    this.input = input;
    this.capacity = capacity;
    this.sampling = sampling;
  }
}
