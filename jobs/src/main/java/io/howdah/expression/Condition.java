package io.howdah.expression;

import io.howdah.row.Row;

/** An expression that is true, false or null for a row. */
public interface Condition {
  /** Throws {@link io.howdah.error.BadValueException} if the row has a value it cannot use. */
  Truth test(Row row);
}
