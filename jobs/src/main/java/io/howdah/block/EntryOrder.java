package io.howdah.block;

import java.util.Comparator;

/** A total order of entries. */
public interface EntryOrder extends Comparator<Entry> {
  /**
   * A number that decides most comparisons alone: of two entries whose prefixes differ, the one
   * with the lesser prefix comes first.
   */
  long prefix(Entry entry);

  /**
   * A further number of that kind, at a depth from 1, for entries that have the same key and the
   * same prefixes before it.
   */
  default long prefix(Entry entry, int depth) {
    return 0;
  }
}
