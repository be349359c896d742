package io.howdah.expression;

import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import io.howdah.row.Type;
import org.jspecify.annotations.Nullable;

/** A term that computes a number, and prints it only when asked for text. */
abstract class NumberTerm extends Term {
  private final ByteSink printed = new ByteSink(0);
  private final Span span = new Span();

  NumberTerm() {
    super(Type.NUMBER);
  }

  abstract @Nullable Decimal number(Row row);

  @Override
  final @Nullable Span text(Row row) {
    Decimal number = number(row);
    if (number == null) {
      return null;
    }
    printed.clear();
    number.print(printed);
    return span.set(printed);
  }
}
