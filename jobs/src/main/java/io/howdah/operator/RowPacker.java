package io.howdah.operator;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.batch.Slots;
import io.howdah.batch.Vector;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import io.howdah.count.Counter;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.logical.NodeInput;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs rows as entries: some columns as the key, and others as the value, which something else may
 * lead.
 */
public final class RowPacker {
  /** Writes what stands before a row's values. */
  @FunctionalInterface
  public interface Lead {
    void write(Batch batch, int row, ByteSink out);

    /** For any of the batch's rows. Unless this is overridden, it writes one varint. */
    default long mostBytes(Batch batch) {
      return ByteSink.LONGEST_VARINT;
    }

    default void writeAll(Batch batch, Slots slots) {
      slots.append((row, out) -> write(batch, row, out));
    }
  }

  private final int[] keys;
  private final @Nullable Lead lead;
  private final int[] values;
  private final ByteSink bytes = new ByteSink();
  private final Entry entry = new Entry();
  private int keyLength;
  private @Nullable Slots slots;
  private int[] keyEnds = {};

  public RowPacker(NodeInput input, List<Column> keys, List<Column> values) {
    this(input, keys, null, values);
  }

  public RowPacker(NodeInput input, List<Column> keys, @Nullable Lead lead, List<Column> values) {
    this.lead = lead;
    this.keys = input.positions(keys);
    this.values = input.positions(values);
  }

  /** Where the key's columns are in a batch. */
  public int[] keys() {
    return keys;
  }

  /** The row as an entry, until the next call. */
  public Entry pack(Batch batch, int row) {
    packKey(batch, row);
    if (lead != null) {
      lead.write(batch, row, bytes);
    }
    return packValue(batch, row);
  }

  /** Starts an entry. What is then written to the sink leads its value. */
  public ByteSink packKey(Batch batch, int row) {
    Vector[] columns = batch.columns();
    bytes.clear();
    for (int key : keys) {
      columns[key].packKey(row, bytes);
    }
    keyLength = bytes.size();
    return bytes;
  }

  /** Completes the entry that was started. */
  public Entry packValue(Batch batch, int row) {
    Vector[] columns = batch.columns();
    for (int value : values) {
      columns[value].pack(row, bytes);
    }
    return entry.at(bytes, keyLength);
  }

  /** The most that some columns of any of a batch's rows are packed in. */
  public static long mostBytes(Batch batch, int[] columns) {
    long most = 0;
    for (int column : columns) {
      most += batch.column(column).mostPackedBytes(batch.rows());
    }
    return most;
  }

  public void packAll(Batch batch, EntrySink out) throws IOException {
    long rowBytes =
        mostBytes(batch, keys)
            + (lead == null ? 0 : lead.mostBytes(batch))
            + mostBytes(batch, values);
    if (rowBytes > Slots.MOST_ROW_BYTES) {
      packEach(batch, out);
      return;
    }
    if (slots == null) {
      slots = new Slots();
    }
    for (int from = 0; from < batch.rows().size(); from += slots.size()) {
      slots.start(batch.rows(), from, (int) rowBytes);
      fill(batch, slots);
      send(slots, out);
    }
  }

  private void packEach(Batch batch, EntrySink out) throws IOException {
    Selection rows = batch.rows();
    for (int i = 0; i < rows.size(); i++) {
      out.accept(pack(batch, rows.row(i)));
    }
    bytes.release();
  }

  private void fill(Batch batch, Slots run) {
    for (int key : keys) {
      batch.column(key).packKeys(run);
    }
    keyEnds = run.mark(keyEnds);
    if (lead != null) {
      lead.writeAll(batch, run);
    }
    for (int value : values) {
      batch.column(value).packAll(run);
    }
  }

  private void send(Slots run, EntrySink out) throws IOException {
    for (int slot = 0; slot < run.size(); slot++) {
      int start = run.startOf(slot);
      out.accept(
          entry.at(run.buffer(), start, keyEnds[slot] - start, run.endOf(slot) - keyEnds[slot]));
    }
  }

  /**
   * For a step to which nulls are equal, but for a row whose whole key is null, which is like no
   * other. Such a row is counted, and passes straight through some reducer.
   */
  public void sendKeyed(Batch batch, EntrySink keyed, Exchange exchange, Counter keyless)
      throws IOException {
    if (!batch.mayHaveNulls(keys)) {
      packAll(batch, keyed);
      return;
    }
    Selection rows = batch.rows();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if (batch.nulls(row, keys) == keys.length) {
        keyless.increment();
        exchange.sendToAny(Lane.KEYLESS_LEFT, pack(batch, row));
      } else {
        keyed.accept(pack(batch, row));
      }
    }
  }
}
