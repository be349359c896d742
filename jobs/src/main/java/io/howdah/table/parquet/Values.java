package io.howdah.table.parquet;

import io.howdah.expression.value.Span;

/** The values of one page that are not null, in order, as their physical type stores them. */
interface Values {
  /** The next integer, the bits of the next float or double, or 1 for true. */
  long nextBits();

  /** The next byte array, which holds until the one after it is read. */
  Span nextBytes();
}
