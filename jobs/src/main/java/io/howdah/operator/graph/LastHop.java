package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Combiner;
import io.howdah.block.Merger;
import io.howdah.bytes.Span;
import io.howdah.exchange.Collecting;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The last round of hops: one row for each pair of different nodes that the walks connect. */
final class LastHop extends WalkRound {
  /** The measure of a pair that is an edge and so excluded. It wins over any number of walks. */
  private static final long LINKED = 0;

  private final boolean onlyRound;
  private final boolean excludeLinked;

  LastHop(WalkNode node) {
    super(node);
    onlyRound = node.graph.hops == 1;
    excludeLinked = node.graph.excludeLinked;
  }

  @Override
  public List<Feed> feeds() {
    if (onlyRound) {
      return singletonList(Feed.LEFT);
    }
    return excludeLinked ? Arrays.asList(Feed.LEFT, Feed.PREVIOUS) : singletonList(Feed.PREVIOUS);
  }

  @Override
  public WalkSink mapSide(Feed feed, Exchange exchange, Task task) {
    boolean excluded = feed == Feed.LEFT && excludeLinked;
    Combiner combiner = task.combiner(merger(), exchange::sendHeld);
    return new WalkSink() {
      @Override
      public void accept(Span start, Span end, long count) throws IOException {
        combiner.accept(walks.pack(start, end, excluded ? LINKED : count));
      }

      @Override
      public void finish() throws IOException {
        combiner.flush();
      }
    };
  }

  @Override
  public ReduceSide reduceSide(WalkSink out, Task task) {
    return new Collecting(
        task.merge(merger()),
        walks.unpackingInto(
            (start, end, count) -> {
              if (count != LINKED && !start.sameAs(end)) {
                out.accept(start, end, count);
              }
            }));
  }

  private Merger merger() {
    return onlyRound
        ? Merger.KEEP_FIRST
        : Walks.merging(
            (first, second) ->
                first == LINKED || second == LINKED ? LINKED : Walks.add(first, second));
  }
}
