package io.howdah.operator.join;

import io.howdah.block.Entry;
import io.howdah.block.EntryTable;
import java.util.List;

/** A few keys, and usually none. */
final class KeySet {
  private final EntryTable table = new EntryTable();

  KeySet(List<byte[]> keys) {
    for (byte[] key : keys) {
      Entry entry = new Entry().at(key, 0, key.length, 0);
      if (table.find(entry) == EntryTable.NONE) {
        table.addMissing(entry);
      }
    }
  }

  boolean contains(Entry entry) {
    return table.keys() > 0 && table.find(entry) != EntryTable.NONE;
  }
}
