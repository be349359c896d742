package io.howdah.expression;

import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import org.jspecify.annotations.Nullable;

/** A column's value, just as the row holds it. */
final class Field extends Term {
  private final int position;
  private final Span span = new Span();

  Field(int position, Type type) {
    super(type);
    this.position = position;
  }

  int position() {
    return position;
  }

  @Override
  @Nullable Span text(Row row) {
    int length = row.length(position);
    return length == Row.NULL ? null : span.set(row.buffer(position), row.start(position), length);
  }

  @Override
  @Nullable Span result(Row row) {
    return text(row);
  }
}
