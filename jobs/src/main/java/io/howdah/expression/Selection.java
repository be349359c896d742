package io.howdah.expression;

import io.howdah.expression.value.Span;
import io.howdah.row.Column;
import io.howdah.row.Row;

/** One column of a select's result. */
public final class Selection {
  private final Column column;
  private final Term term;
  private final int source;

  Selection(Column column, Term term, int source) {
    this.column = column;
    this.term = term;
    this.source = source;
  }

  public Column column() {
    return column;
  }

  /** The input column that passes through unchanged, or -1 if the value is computed. */
  public int source() {
    return source;
  }

  /** Points a field of the output at the value, which holds until the next call. */
  public void evaluate(Row in, Row out, int field) {
    Span value = term.result(in);
    if (value == null) {
      out.setNull(field);
    } else {
      out.set(field, value.buffer(), value.start(), value.length());
    }
  }
}
