package io.howdah.expression;

import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import org.jspecify.annotations.Nullable;

/**
 * A bound expression. Each term owns what it returns, which holds until its next evaluation and
 * which nobody else changes. Java's null is SQL's null.
 */
abstract class Term {
  private final Type type;

  Term(Type type) {
    this.type = type;
  }

  final Type type() {
    return type;
  }

  /** The value as text. */
  abstract @Nullable Span text(Row row);

  /** Whether the value is known before any row is. */
  boolean isConstant() {
    return false;
  }

  /** The value as it leaves the expression, where only a column's own empty text is not null. */
  @Nullable Span result(Row row) {
    Span text = text(row);
    return text == null ? null : nullIfEmpty(text);
  }

  static @Nullable Span nullIfEmpty(Span text) {
    return text.length() == 0 ? null : text;
  }
}
