package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Merger;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.Arrays;
import java.util.List;

/** Any round of hops but the last: makes every walk so far one edge longer. */
public final class NextHop extends WalkOperator {
  private final boolean first;

  public NextHop(Edges edges, int round) {
    super(edges);
    first = round == 1;
  }

  @Override
  public Schema schema() {
    return Walks.SCHEMA;
  }

  @Override
  public List<Feed> feeds() {
    return first ? singletonList(Feed.LEFT) : Arrays.asList(Feed.LEFT, Feed.PREVIOUS);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    if (first) {
      return linkingEdges(exchange, task);
    }
    if (feed == Feed.PREVIOUS) {
      return walk -> sendArriving(walk, Pairs.START, Pairs.END, walks.measure(walk), exchange);
    }
    return edges.into((row, start, end) -> sendLeaving(row, start, end, 1, exchange), task)::accept;
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Merger ofWalks = first ? Merger.KEEP_FIRST : Walks.merging(Pairs::addWalks);
    return new Linking(Merger.KEEP_FIRST, ofWalks, out, task) {
      @Override
      long link(long walksSoFar, long oneEdge) {
        return walksSoFar;
      }
    };
  }
}
