package io.howdah.expression;

import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import org.jspecify.annotations.Nullable;

/** A term that decides something, and spells its answer only when asked for text. */
abstract class TruthTerm extends Term implements Condition {
  static final Span TRUE = Span.of("true");
  static final Span FALSE = Span.of("false");

  TruthTerm() {
    super(Type.BOOLEAN);
  }

  @Override
  final @Nullable Span text(Row row) {
    Truth truth = test(row);
    if (truth == Truth.NULL) {
      return null;
    }
    return truth == Truth.TRUE ? TRUE : FALSE;
  }
}
