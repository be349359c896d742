package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Merger;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.util.Arrays;
import java.util.List;

/** Any round of hops but the last: makes every walk so far one edge longer. */
final class NextHop extends WalkRound {
  private final boolean first;

  NextHop(WalkNode node) {
    super(node);
    first = node.round == 1;
  }

  @Override
  public List<Feed> feeds() {
    return first ? singletonList(Feed.LEFT) : Arrays.asList(Feed.LEFT, Feed.PREVIOUS);
  }

  @Override
  public WalkSink mapSide(Feed feed, Exchange exchange, Task task) {
    if (first) {
      return leavingAndArriving(exchange);
    }
    return feed == Feed.PREVIOUS ? arriving(exchange) : leaving(exchange);
  }

  @Override
  public ReduceSide reduceSide(WalkSink out, Task task) {
    Merger ofWalks = first ? Merger.KEEP_FIRST : Walks.merging(Walks::add);
    return new Linking(Merger.KEEP_FIRST, ofWalks, out, task, task.scratch().memory() / 3) {
      @Override
      long link(long walksSoFar, long oneEdge) {
        return walksSoFar;
      }
    };
  }
}
