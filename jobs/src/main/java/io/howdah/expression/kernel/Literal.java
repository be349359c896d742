package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Spelling;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.Span;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import io.howdah.value.Decimal;
import java.math.BigDecimal;

/** The same value in every row. */
final class Literal extends Kernel {
  final Vector values;

  Literal(Expression literal, int capacity) {
    values = Vector.of(literal.type(), capacity);
    String value = literal.value();
    if (value == null) {
      values.setNull(0);
    } else if (literal.type().isText()) {
      ((TextVector) values).set(0, Span.of(value));
    } else {
      ((NumberVector) values).set(0, new Decimal().set(new BigDecimal(value)));
    }
    for (int row = 1; row < capacity; row++) {
      values.set(row, values, 0);
    }
  }

  /** The literal for a vector's first value. */
  static Expression of(Vector vector, DataType type) {
    return Expression.literal(
        Spelling.text(type.isText() ? type : DataType.NUMBER, vector, 0), type);
  }

  @Override
  public Vector evaluate(Batch batch, Selection rows) {
    return values;
  }
}
