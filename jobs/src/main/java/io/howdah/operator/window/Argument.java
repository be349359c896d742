package io.howdah.operator.window;

import static java.util.Collections.singletonList;

import io.howdah.block.Entry;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.logical.Ordering;
import io.howdah.operator.rank.Ranking;
import io.howdah.type.Column;
import io.howdah.type.DataType;

/** Finds one column's field in the entries of sorted rows. */
final class Argument {
  final DataType type;

  private final int position;
  private final ByteSource source = new ByteSource();
  private final Span field = new Span();

  Argument(Ordering ordering, Column column) {
    type = column.type();
    position = Column.positions(singletonList(column), ordering.carried)[0];
  }

  static boolean isNull(Span field) {
    return field.at(0) == 0;
  }

  /** The field with its length, until the next call. */
  Span of(Entry row) {
    Ranking.carried(row, source);
    for (int skipped = 0; skipped < position; skipped++) {
      source.skipField();
    }
    return source.readPacked(field);
  }
}
