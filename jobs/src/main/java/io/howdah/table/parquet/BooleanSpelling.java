package io.howdah.table.parquet;

import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;

/** {@code true} and {@code false}. */
final class BooleanSpelling extends Spelling {
  private static final Span TRUE = Span.of("true");
  private static final Span FALSE = Span.of("false");

  BooleanSpelling(PrimitiveType stored) {
    super(stored, Type.BOOLEAN, "boolean");
  }

  @Override
  Span read(Values values) {
    return values.nextBits() == 0 ? FALSE : TRUE;
  }

  @Override
  void write(Span text, ColumnWriter column) {
    boolean value = text.sameAs(TRUE);
    if (!value && !text.sameAs(FALSE)) {
      throw misfit(text);
    }
    column.write(value, 0, PRESENT);
  }
}
