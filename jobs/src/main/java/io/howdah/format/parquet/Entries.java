package io.howdah.format.parquet;

import io.howdah.batch.BadRows;
import io.howdah.batch.NumberVector;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Converted values that rows pick by id: a chunk's dictionary, or the values between a batch's
 * nulls. The id after the last stands for null.
 */
final class Entries {
  private final Converter converter;

  /** Values with no meaning, which spoil only the rows that hold them. */
  private final Map<Integer, BadValueException> problems = new HashMap<>();

  private Vector vector;
  private int capacity = 1;
  private int size;

  Entries(Converter converter) {
    this.converter = converter;
    vector = Vector.of(converter.field.type, capacity);
  }

  int nullId() {
    return size;
  }

  /** Text stays in the buffer that it is read from. */
  void load(PlainValues values, int count) throws IOException {
    if (count > values.remaining()) {
      throw new IOException("a page has fewer values than its header says");
    }
    if (count >= capacity) {
      capacity = count + 1 + count / 8;
      vector = Vector.of(converter.field.type, capacity);
    }
    size = count;
    converter.read(values, count, vector, problems);
    vector.setNull(size);
  }

  void requireKnown(int[] ids, int count) throws IOException {
    int last = size - 1;
    int signs = 0;
    for (int i = 0; i < count; i++) {
      signs |= ids[i] | (last - ids[i]);
    }
    if (signs < 0) {
      throw new IOException("a value is not in its column's dictionary");
    }
  }

  void gather(int[] ids, int rows, boolean hasNulls, Vector into, BadRows bad) {
    if (vector instanceof TextVector) {
      gatherText((TextVector) vector, ids, rows, (TextVector) into);
    } else {
      gatherNumbers((NumberVector) vector, ids, rows, hasNulls, (NumberVector) into);
    }
    if (!problems.isEmpty()) {
      markBad(ids, rows, bad);
    }
  }

  private void gatherNumbers(
      NumberVector from, int[] ids, int rows, boolean hasNulls, NumberVector into) {
    if (from.isWide()) {
      gatherWide(from, ids, rows, into);
      return;
    }
    gatherLongs(from.values(), ids, rows, into.reset(from.scale()));
    if (hasNulls || !problems.isEmpty()) {
      into.gatherNulls(rows, from, ids);
    }
  }

  private static void gatherLongs(long[] from, int[] ids, int rows, long[] into) {
    for (int row = 0; row < rows; row++) {
      into[row] = from[ids[row]];
    }
  }

  /** The batch is wide only if it has one of the values that are. */
  private static void gatherWide(NumberVector from, int[] ids, int rows, NumberVector into) {
    into.reset();
    for (int row = 0; row < rows; row++) {
      into.set(row, from, ids[row]);
    }
  }

  private static void gatherText(TextVector from, int[] ids, int rows, TextVector into) {
    into.reset();
    for (int row = 0; row < rows; row++) {
      int id = ids[row];
      into.set(row, from.buffer(id), from.start(id), from.length(id));
    }
  }

  private void markBad(int[] ids, int rows, BadRows bad) {
    for (int row = 0; row < rows; row++) {
      BadValueException problem = vector.isNull(ids[row]) ? problems.get(ids[row]) : null;
      if (problem != null) {
        bad.mark(row, problem);
      }
    }
  }
}
