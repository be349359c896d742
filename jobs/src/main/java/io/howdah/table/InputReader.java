package io.howdah.table;

import io.howdah.json.Json;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.conf.Configuration;

/** Opens slices of one input, for one task. */
public final class InputReader {
  private final Reading reading;
  private final Schema schema;
  private final BitSet needed;

  /**
   * @param needed the columns to fill; a row is checked whole whichever they are
   * @param rejects takes the bad rows if the input has {@code bad-rows}, however many there are
   */
  public InputReader(
      Configuration configuration, Input input, Schema schema, BitSet needed, Reject.Sink rejects) {
    reading =
        new Reading(configuration, input, input.badRows() > 0 ? rejects : null, false, () -> {});
    this.schema = schema;
    this.needed = needed;
  }

  public RowCursor open(Slice slice) throws IOException {
    return open(reading, slice);
  }

  /** The same for a task, which is told that it is alive for as long as bytes are being read. */
  public RowCursor open(Slice slice, Runnable alive) throws IOException {
    return open(
        new Reading(reading.configuration, reading.input, reading.rejects, false, alive), slice);
  }

  /**
   * Opens a slice for an estimate. This is quicker than {@link #open}, which reads 16 MiB of a file
   * without quotes to be sure of its first row. Bad rows are passed over, and the lines of a very
   * long quoted value may be taken for rows.
   */
  public RowCursor sample(Slice slice) throws IOException {
    return open(
        new Reading(reading.configuration, reading.input, reject -> {}, true, () -> {}), slice);
  }

  private RowCursor open(Reading how, Slice slice) throws IOException {
    Projection.requireReadable(reading.input.name(), slice.file(), schema, needed);
    Json layout = slice.file().layout();
    return Format.named(layout.text(TableAssembly.FORMAT))
        .open(how, slice, new Projection(layout, schema, needed));
  }
}
