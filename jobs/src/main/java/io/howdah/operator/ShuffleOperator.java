package io.howdah.operator;

import static java.util.Collections.singletonList;

import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.BitSet;
import java.util.List;

/**
 * A step, bound to its input's columns, that has to see rows together. Its map side turns rows into
 * entries and chooses their buckets; its reduce side takes a bucket at a time and gives rows.
 */
public interface ShuffleOperator {
  /** The columns that come out. */
  Schema schema();

  /** The feeds that it reads. */
  default List<Feed> feeds() {
    return singletonList(Feed.LEFT);
  }

  /** Learns which of its columns are wanted, and says which of a side's it needs for that. */
  BitSet needs(Feed side, BitSet wanted);

  /** Whether all rows have the same key, so that one reducer does all the work. */
  default boolean hasOneKey() {
    return false;
  }

  MapSide mapSide(Feed feed, Exchange exchange, Task task);

  ReduceSide reduceSide(RowSink out, Task task);
}
