package io.howdah.operator.group;

import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.type.DataType;
import java.util.stream.IntStream;

/** The least or the greatest value. */
class Extremes extends Accumulator {
  private final DataType type;
  private final int direction;
  private final Vector pair;
  private Vector kept;
  private int size;
  private long keptBytes;

  Extremes(DataType type, boolean greatest) {
    this.type = type;
    direction = greatest ? 1 : -1;
    pair = Vector.of(type, 2);
    kept = Vector.of(type, 0);
  }

  @Override
  void grow(int groups) {
    Vector larger = Vector.of(type, groups);
    for (int group = 0; group < groups; group++) {
      if (group < size) {
        larger.keep(group, kept, group);
      } else {
        larger.setNull(group);
      }
    }
    kept = larger;
    size = groups;
  }

  @Override
  void add(Vector values, Selection rows, int[] groups) {
    for (int i = 0; i < rows.size(); i++) {
      offer(values, rows.row(i), groups[i]);
    }
  }

  final void offer(Vector values, int row, int group) {
    if (beats(values, row, kept, group)) {
      kept.keep(group, values, row);
      keptBytes += type.isText() ? ((TextVector) values).length(row) : 0;
    }
  }

  @Override
  void drain(int group, long rows, ByteSink out) {
    kept.pack(group, out);
  }

  @Override
  void clear() {
    kept.reset();
    IntStream.range(0, size).forEach(kept::setNull);
    keptBytes = 0;
  }

  /** Text that was beaten keeps its room until the groups are drained. */
  @Override
  long bytes() {
    return keptBytes;
  }

  @Override
  void merge(ByteSource first, ByteSource second, ByteSink out) {
    pair.reset();
    pair.unpack(0, first);
    pair.unpack(1, second);
    pair.pack(beats(pair, 1, pair, 0) ? 1 : 0, out);
  }

  private boolean beats(Vector values, int row, Vector others, int otherRow) {
    return !values.isNull(row)
        && (others.isNull(otherRow)
            || Integer.signum(values.compare(row, others, otherRow)) == direction);
  }
}
