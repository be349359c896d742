package io.howdah.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import io.howdah.bytes.Span;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Text as ranges of UTF-8 buffers: a scanner's, a page's, or its own. */
public final class TextVector extends Vector {
  /** The length of a null. */
  public static final int NULL = -1;

  private static final int LONGEST_LENGTH = 5;
  private static final byte[] NOTHING = {};

  private final byte[][] buffers;
  private final int[] starts;
  private final int[] lengths;
  private final ByteSink own = new ByteSink(0);
  private final Span span = new Span();
  private @Nullable Dictionary dictionary;
  private int[] ids = {};

  /** A vector of nulls. */
  public TextVector(int capacity) {
    buffers = new byte[capacity][];
    starts = new int[capacity];
    lengths = new int[capacity];
    Arrays.fill(buffers, NOTHING);
    Arrays.fill(lengths, NULL);
  }

  public byte[] buffer(int row) {
    return buffers[row];
  }

  public int start(int row) {
    return starts[row];
  }

  /** In bytes, or {@link #NULL}. */
  public int length(int row) {
    return lengths[row];
  }

  /** Points a span at a value that is not null. */
  public Span get(int row, Span into) {
    return into.set(buffers[row], starts[row], lengths[row]);
  }

  /** The value as a string, for messages and tests: loops over rows stay on bytes. */
  public @Nullable String text(int row) {
    return isNull(row) ? null : new String(buffers[row], starts[row], lengths[row], UTF_8);
  }

  @SuppressWarnings("ReferenceEquality")
  public void set(int row, byte[] buffer, int start, int length) {
    // Storing a reference costs a collector barrier, and the buffer seldom changes.
    if (buffers[row] != buffer) {
      buffers[row] = buffer;
    }
    starts[row] = start;
    lengths[row] = length;
  }

  public void set(int row, Span value) {
    set(row, value.buffer(), value.start(), value.length());
  }

  @Override
  public void set(int row, Vector from, int fromRow) {
    TextVector text = (TextVector) from;
    set(row, text.buffers[fromRow], text.starts[fromRow], text.lengths[fromRow]);
  }

  @Override
  public void gather(Selection rows, Vector from, int[] sources) {
    reset();
    TextVector text = (TextVector) from;
    int[] positions = rows.rows();
    for (int i = 0, end = rows.size(); i < end; i++) {
      int source = sources[positions[i]];
      set(positions[i], text.buffers[source], text.starts[source], text.lengths[source]);
    }
  }

  /** Where to write a new value, which {@link #setWritten} then takes. */
  public ByteSink own() {
    return own;
  }

  /** Takes what was written to its own buffer from an offset on. */
  public void setWritten(int row, int from) {
    set(row, own.buffer(), from, own.size() - from);
  }

  @Override
  public void keep(int row, Vector from, int fromRow) {
    TextVector text = (TextVector) from;
    if (text.isNull(fromRow)) {
      setNull(row);
    } else {
      int start = own.size();
      own.put(text.buffers[fromRow], text.starts[fromRow], text.lengths[fromRow]);
      setWritten(row, start);
    }
  }

  /** Null unless each row also has an {@linkplain #ids id}. */
  public @Nullable Dictionary dictionary() {
    return dictionary;
  }

  /** By row. Rows with the same id have the same value, nulls included. */
  public int[] ids() {
    return ids;
  }

  public void setDictionary(Dictionary entries, int[] idsByRow) {
    dictionary = entries;
    ids = idsByRow;
  }

  @Override
  public void reset() {
    own.clear();
    dictionary = null;
  }

  @Override
  public boolean isNull(int row) {
    return lengths[row] == NULL;
  }

  @Override
  public boolean mayHaveNulls(Selection rows) {
    int[] positions = rows.rows();
    int signs = 0;
    for (int i = 0; i < rows.size(); i++) {
      signs |= lengths[positions[i]];
    }
    return signs < 0;
  }

  @Override
  public void setNull(int row) {
    lengths[row] = NULL;
  }

  @Override
  public int compare(int row, Vector other, int otherRow) {
    TextVector text = (TextVector) other;
    return Bytes.compare(
        buffers[row],
        starts[row],
        lengths[row],
        text.buffers[otherRow],
        text.starts[otherRow],
        text.lengths[otherRow]);
  }

  /** Whether two values that are not null are the same. */
  public boolean matches(int row, TextVector other, int otherRow) {
    return lengths[row] == other.lengths[otherRow]
        && Bytes.equal(
            buffers[row],
            starts[row],
            other.buffers[otherRow],
            other.starts[otherRow],
            lengths[row]);
  }

  @Override
  public void pack(int row, ByteSink out) {
    out.putField(buffers[row], starts[row], lengths[row]);
  }

  @Override
  public void packKey(int row, ByteSink out) {
    pack(row, out);
  }

  @Override
  public void unpack(int row, ByteSource in) {
    int length = in.readLength() - 1;
    set(row, in.buffer(), in.position(), length);
    in.skip(Math.max(length, 0));
  }

  @Override
  public void writeOrderKey(int row, boolean descending, ByteSink out) {
    out.put(isNull(row) ? 1 : 0);
    if (!isNull(row)) {
      int start = out.size();
      get(row, span).writeKey(out);
      if (descending) {
        out.invertFrom(start);
      }
    }
  }

  @Override
  public int mostPackedBytes(Selection rows) {
    int[] positions = rows.rows();
    int longest = 0;
    for (int i = 0, end = rows.size(); i < end; i++) {
      longest = Math.max(longest, lengths[positions[i]]);
    }
    return longest + LONGEST_LENGTH;
  }

  @Override
  public void packAll(Slots slots) {
    byte[] buffer = slots.buffer;
    int[] rows = slots.rows;
    int[] ends = slots.ends;
    for (int slot = 0, size = slots.size(); slot < size; slot++) {
      int row = rows[slot];
      int length = Math.max(lengths[row], 0);
      int at = Bytes.putVarint(buffer, ends[slot], lengths[row] + 1L);
      if (length > 0) {
        Bytes.copyLoosely(buffers[row], starts[row], buffer, at, length);
      }
      ends[slot] = at + length;
    }
  }

  @Override
  public void packKeys(Slots slots) {
    packAll(slots);
  }

  @Override
  public long bytes(Selection rows) {
    long bytes = 0;
    for (int i = 0; i < rows.size(); i++) {
      bytes += lengths[rows.row(i)] + 1;
    }
    return bytes;
  }
}
