package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.EntryTable;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import java.util.Arrays;

/** Numbers the nodes of a graph from 0, in the order in which they appear. */
final class Nodes {
  private final EntryTable table = new EntryTable();
  private final Entry entry = new Entry();
  private final ByteSink bytes = new ByteSink();
  private final ByteSource source = new ByteSource();
  private int[] addresses = new int[16];

  int number(Row row, int field) {
    int address = table.find(entry.at(row.buffer(field), row.start(field), row.length(field), 0));
    return address == EntryTable.NONE
        ? add(row, field)
        : table.at(address).value(source).readLength();
  }

  int count() {
    return table.keys();
  }

  /** Points a field at a node's name. */
  void name(int node, Row row, int field) {
    Entry named = table.at(addresses[node]);
    row.set(field, named.buffer(), named.keyStart(), named.keyLength());
  }

  private int add(Row row, int field) {
    int node = count();
    if (node == addresses.length) {
      addresses = Arrays.copyOf(addresses, node * 2);
    }
    bytes.clear();
    bytes.put(row.buffer(field), row.start(field), row.length(field));
    bytes.putVarint(node);
    addresses[node] = table.addMissing(entry.at(bytes, row.length(field)));
    return node;
  }
}
