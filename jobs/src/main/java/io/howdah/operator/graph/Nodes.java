package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.Lookahead;
import io.howdah.block.Numbering;
import io.howdah.row.Row;
import java.io.IOException;
import java.util.Arrays;

/** Numbers the nodes of a graph, and lists each mention of one. */
final class Nodes {
  final Numbering names = new Numbering();
  private final Lookahead lookahead = names.lookahead(this::number);
  private final Entry entry = new Entry();
  private int[] mentions = new int[16];
  private int mentioned;

  void mention(Row row, int field) throws IOException {
    lookahead.accept(entry.at(row.buffer(field), row.start(field), row.length(field), 0));
  }

  /** The most that it takes, at the moment when an array doubles. */
  long peakBytes() {
    return names.peakBytes() + 3L * Integer.BYTES * mentioned;
  }

  /** The graph whose edges are the mentions, two by two. */
  Adjacency link() throws IOException {
    lookahead.flush();
    Adjacency graph = new Adjacency(names.count(), mentions, mentioned / 2);
    mentions = new int[0];
    return graph;
  }

  void replayEdges(Edges.Sink out) throws IOException {
    lookahead.flush();
    Row edge = new Row(Edges.BARE.width());
    for (int i = 0; i < mentioned; i += 2) {
      names.key(mentions[i]).keyInto(edge, Pairs.START);
      names.key(mentions[i + 1]).keyInto(edge, Pairs.END);
      out.accept(edge, Pairs.START, Pairs.END);
    }
  }

  private void number(Entry name) {
    if (mentioned == mentions.length) {
      mentions = Arrays.copyOf(mentions, mentioned * 2);
    }
    mentions[mentioned++] = names.numberOf(name);
  }
}
