package io.howdah.operator;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Vector;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds an operator's batches a row at a time, from packed fields. Its rows have no place in a
 * file, so a bad value further on fails the run, under every strategy.
 */
public final class Emitter {
  private static final int MOST_BYTES = 1 << 20;

  private final List<Column> columns;
  private final Batch batch;

  private final BatchSink out;
  private final ByteSink retained = new ByteSink();
  private final ByteSource source = new ByteSource();
  private int row;

  public Emitter(List<Column> output, int capacity, BatchSink out) {
    columns = Column.distinct(output);
    batch = Batch.of(Column.types(columns), capacity);

    this.out = out.taking(Column.positions(output, columns));
  }

  /** The columns that a run of fields stands for. Those that are not wanted are skipped. */
  public Fields fields(List<Column> packed) {
    return new Fields(packed);
  }

  /** Where to send entries that are a row each, and nothing but fields. */
  public EntrySink rows(List<Column> keys, List<Column> values) {
    Fields ofKey = fields(keys);
    Fields ofValue = fields(values);
    return entry -> {
      ByteSource packed = retain(entry);
      ofKey.unpack(packed);
      ofValue.unpack(packed);
      endRow();
    };
  }

  /** A copy of an entry's key and value that lasts as long as the batch. */
  public ByteSource retain(Entry entry) {
    return retain(entry.buffer(), entry.keyStart(), entry.length());
  }

  public ByteSource retain(byte[] bytes, int start, int length) {
    int at = retained.size();
    retained.put(bytes, start, length);
    return source.at(retained.buffer(), at);
  }

  /** Every column has been set. */
  public void endRow() throws IOException {
    if (++row == batch.capacity() || retained.size() > MOST_BYTES) {
      flush();
    }
  }

  public int capacity() {
    return batch.capacity();
  }

  public void flush() throws IOException {
    if (row > 0) {
      batch.rows().first(row);
      out.accept(batch);
      batch.bad().failIfAny();
      Arrays.stream(batch.columns()).forEach(Vector::reset);
      retained.clear();
      row = 0;
    }
  }

  /** Some of the columns of the row that is being built. */
  public final class Fields {
    private final @Nullable Vector[] vectors;

    private Fields(List<Column> packed) {
      int[] positions = Column.positions(packed, columns);
      vectors = new Vector[positions.length];
      for (int i = 0; i < positions.length; i++) {
        vectors[i] = positions[i] < 0 ? null : batch.column(positions[i]);
      }
    }

    /** Takes a field for each from {@linkplain Emitter#retain retained} bytes. */
    public void unpack(ByteSource fields) {
      for (Vector vector : vectors) {
        if (vector == null) {
          fields.skipField();
        } else {
          vector.unpack(row, fields);
        }
      }
    }

    public void set(long whole) {
      for (Vector vector : vectors) {
        if (vector != null) {
          ((NumberVector) vector).set(row, whole, 0);
        }
      }
    }

    public void setNull() {
      for (Vector vector : vectors) {
        if (vector != null) {
          vector.setNull(row);
        }
      }
    }
  }
}
