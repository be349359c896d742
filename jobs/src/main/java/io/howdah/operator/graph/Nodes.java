package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.EntryTable;
import io.howdah.block.Lookahead;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import java.io.IOException;
import java.util.Arrays;

/**
 * Numbers the nodes of a graph from 0, in the order in which they appear, and lists each mention.
 */
final class Nodes {
  private final EntryTable table = new EntryTable();
  private final Lookahead lookahead = new Lookahead(table, this::number);
  private final Entry entry = new Entry();
  private final ByteSink bytes = new ByteSink();
  private final ByteSource source = new ByteSource();
  private int[] addresses = new int[16];
  private int[] mentions = new int[16];
  private int mentioned;
  private long nameBytes;

  void mention(Row row, int field) throws IOException {
    lookahead.accept(entry.at(row.buffer(field), row.start(field), row.length(field), 0));
  }

  /** The graph whose edges are the mentions, two by two. */
  Adjacency link() throws IOException {
    lookahead.flush();
    Adjacency graph = new Adjacency(count(), mentions, edges());
    mentions = new int[0];
    return graph;
  }

  /** Gives the same edges as {@link Edges#BARE} rows. */
  void replayEdges(RowSink out) throws IOException {
    lookahead.flush();
    Row edge = new Row(Edges.BARE.width());
    for (int i = 0; i < mentioned; i += 2) {
      name(addresses[mentions[i]], edge, Pairs.START);
      name(addresses[mentions[i + 1]], edge, Pairs.END);
      out.accept(edge);
    }
  }

  int count() {
    return table.keys();
  }

  int edges() {
    return mentioned / 2;
  }

  long nameBytes() {
    return nameBytes;
  }

  /** Replaces some nodes by their addresses, and fetches their names together. */
  void locate(int[] nodes, int count) {
    for (int i = 0; i < count; i++) {
      nodes[i] = addresses[nodes[i]];
    }
    table.prefetchEntries(nodes, count);
  }

  /** Points a field at the name of a node that has been located. */
  void name(int address, Row row, int field) {
    Entry named = table.at(address);
    row.set(field, named.buffer(), named.keyStart(), named.keyLength());
  }

  private void number(Entry name) {
    if (mentioned == mentions.length) {
      mentions = Arrays.copyOf(mentions, mentioned * 2);
    }
    int address = table.find(name);
    mentions[mentioned++] =
        address == EntryTable.NONE ? add(name) : table.at(address).value(source).readLength();
  }

  private int add(Entry name) {
    int node = count();
    if (node == addresses.length) {
      addresses = Arrays.copyOf(addresses, node * 2);
    }
    nameBytes += name.keyLength();
    bytes.clear();
    bytes.put(name.buffer(), name.keyStart(), name.keyLength());
    bytes.putVarint(node);
    addresses[node] = table.addMissing(entry.at(bytes, name.keyLength()));
    return node;
  }
}
