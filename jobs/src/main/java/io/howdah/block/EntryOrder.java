package io.howdah.block;

import java.util.Comparator;

/** A total order of entries. */
public interface EntryOrder extends Comparator<Entry> {
  /**
   * A number that decides most comparisons alone: of two entries whose prefixes differ, the one
   * with the lesser prefix comes first.
   */
  long prefix(Entry entry);
}
