package io.howdah.job.stage;

import io.howdah.format.Slice;
import java.io.Serializable;

/** A slice of one of the tables that a stage reads. */
public final class Part implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The {@linkplain Dataflow#position position} of the scan that reads it. */
  public final int scan;

  public final Slice slice;

  Part(int scan, Slice slice) {
    this.scan = scan;
    this.slice = slice;
  }

  Part range(long start, long end) {
    return new Part(scan, new Slice(slice.file(), start, end));
  }
}
