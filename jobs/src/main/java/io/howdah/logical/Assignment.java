package io.howdah.logical;

import io.howdah.expression.tree.Expression;
import io.howdah.type.Column;
import java.io.Serializable;

/** A column that is computed as rows enter a node. */
public final class Assignment implements Serializable {
  private static final long serialVersionUID = 1L;

  public final Column column;
  public final Expression value;

  /** Whether the user wrote it. It then runs even if unwanted, so that no bad row is hidden. */
  public final boolean written;

  Assignment(Column column, Expression value, boolean written) {
    this.column = column;
    this.value = value;
    this.written = written;
  }

  public Assignment with(Expression other) {
    return new Assignment(column, other, written);
  }
}
