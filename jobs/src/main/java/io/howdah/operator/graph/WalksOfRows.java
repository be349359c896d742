package io.howdah.operator.graph;

import static java.util.Collections.emptyList;

import io.howdah.batch.Batch;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.block.Entry;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.exchange.MapSide;
import io.howdah.logical.Feed;
import io.howdah.logical.GraphNode;
import io.howdah.logical.NodeInput;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import java.io.IOException;

/** Reads the left side's rows as edges, or an earlier round's as walks. */
final class WalksOfRows implements MapSide {
  private final boolean measured;
  private final boolean bothWays;
  private final RowPacker ends;
  private final WalkSink out;
  private final Counter nullEnds;
  private final ByteSource source = new ByteSource();
  private final Span start = new Span();
  private final Span end = new Span();

  WalksOfRows(GraphNode node, Feed feed, WalkSink out, Task task) {
    NodeInput input = node.input(feed);
    this.out = out;
    boolean edges = feed == Feed.LEFT;
    measured = !edges && node.pair().size() > 2;
    bothWays = edges && node.doublesEdges();
    ends = new RowPacker(input, edges ? node.edge() : input.columns().subList(0, 2), emptyList());
    nullEnds = task.counter(node, Measure.NULL_KEYS);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    Selection rows = batch.rows();
    boolean nulls = batch.mayHaveNulls(ends.keys());
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.row(i);
      if (nulls && batch.nulls(row, ends.keys()) > 0) {
        nullEnds.increment();
      } else {
        send(ends.pack(batch, row), measured ? ((NumberVector) batch.column(2)).values()[row] : 1);
      }
    }
  }

  @Override
  public void finish() throws IOException {
    out.finish();
  }

  private void send(Entry packed, long measure) throws IOException {
    packed.key(source).readPacked(start);
    source.readPacked(end);
    out.accept(start, end, measure);
    if (bothWays) {
      out.accept(end, start, measure);
    }
  }
}
