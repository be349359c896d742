package io.howdah.job;

import io.howdah.table.Slice;
import java.io.Serializable;

/** A slice of one of the tables that a stage reads. */
final class Part implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The {@linkplain Dataflow#position position} of the scan that reads it. */
  final int scan;

  final Slice slice;

  Part(int scan, Slice slice) {
    this.scan = scan;
    this.slice = slice;
  }

  Part range(long start, long end) {
    return new Part(scan, new Slice(slice.file(), start, end));
  }
}
