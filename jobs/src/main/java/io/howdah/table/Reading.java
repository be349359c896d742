package io.howdah.table;

import io.howdah.step.Input;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One task's reading of one input. */
final class Reading {
  final Configuration configuration;
  final Input input;

  /** Null when the first bad row fails the run. */
  final Reject.@Nullable Sink rejects;

  /** Whether speed matters more than certainty about where a slice's first row starts. */
  final boolean sampling;

  Reading(
      Configuration configuration, Input input, Reject.@Nullable Sink rejects, boolean sampling) {
    this.configuration = configuration;
    this.input = input;
    this.rejects = rejects;
    this.sampling = sampling;
  }
}
