package io.howdah.operator;

import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.BitSet;

/** A step, bound to its input's columns, that takes one row at a time. */
public interface RowOperator {
  /** The columns that come out. */
  Schema schema();

  /** Learns which of its columns are wanted, and says which of its input's it needs for that. */
  BitSet needs(BitSet wanted);

  /** Where to send rows so that the results reach the next sink. */
  RowSink into(RowSink next, Counts counts);
}
