package io.howdah.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row, as offsets into buffers that someone else owns. A row is reused: its fields hold only
 * until the call that received it returns, and the receiver never changes it.
 */
public final class Row {
  /** The length of a null field. */
  public static final int NULL = -1;

  /** The most that one row of an input may take, in bytes. */
  public static final int MOST_BYTES = 16 << 20;

  private static final byte[] NOTHING = {};

  private final byte[][] buffers;
  private final int[] starts;
  private final int[] lengths;

  /** A row of nulls. */
  public Row(int width) {
    buffers = new byte[width][];
    starts = new int[width];
    lengths = new int[width];
    Arrays.fill(buffers, NOTHING);
    Arrays.fill(lengths, NULL);
  }

  public static Row of(@Nullable String... values) {
    Row row = new Row(values.length);
    for (int field = 0; field < values.length; field++) {
      String value = values[field];
      if (value != null) {
        byte[] bytes = value.getBytes(UTF_8);
        row.set(field, bytes, 0, bytes.length);
      }
    }
    return row;
  }

  public int width() {
    return lengths.length;
  }

  public byte[] buffer(int field) {
    return buffers[field];
  }

  public int start(int field) {
    return starts[field];
  }

  /** The field's length in UTF-8 bytes, or {@link #NULL}. */
  public int length(int field) {
    return lengths[field];
  }

  public boolean isNull(int field) {
    return lengths[field] == NULL;
  }

  public boolean anyNull(int[] fields) {
    for (int field : fields) {
      if (lengths[field] == NULL) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality")
  public void set(int field, byte[] buffer, int start, int length) {
    // Storing a reference costs a collector barrier, and the buffer seldom changes.
    if (buffers[field] != buffer) {
      buffers[field] = buffer;
    }
    starts[field] = start;
    lengths[field] = length;
  }

  /** Points a field at another row's, without copying. */
  public void set(int field, Row source, int sourceField) {
    set(
        field,
        source.buffers[sourceField],
        source.starts[sourceField],
        source.lengths[sourceField]);
  }

  public void setNull(int field) {
    lengths[field] = NULL;
  }

  /** The field as a string, for messages and tests: row loops stay on bytes. */
  public @Nullable String text(int field) {
    return isNull(field) ? null : new String(buffers[field], starts[field], lengths[field], UTF_8);
  }

  public List<@Nullable String> texts() {
    List<@Nullable String> texts = new ArrayList<>();
    for (int field = 0; field < width(); field++) {
      texts.add(text(field));
    }
    return texts;
  }

  @Override
  public String toString() {
    return texts().toString();
  }
}
