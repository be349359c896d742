package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Entry;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.List;

/**
 * One round of a closure that does not fit in memory. It starts with every pair whose distance is
 * at most its horizon, and doubles that: a longer shortest walk is one of exactly the horizon,
 * followed by one that is known. When no pair is as far apart as the horizon, the round's result is
 * the closure.
 */
final class Doubling extends Round {
  Doubling(WalkNode node) {
    super(node);
  }

  @Override
  List<Feed> feeds() {
    return singletonList(node.round == 1 ? Feed.LEFT : Feed.PREVIOUS);
  }

  @Override
  WalkSink mapSide(Feed feed, Exchange exchange, Task task) {
    return leavingAndArriving(exchange);
  }

  @Override
  ReduceSide reduceSide(WalkSink out, Task task) {
    return new Shortest(out, task);
  }

  private final class Shortest extends Linking {
    private final long horizon = 1L << (node.round - 1);
    private final WalkSink out;
    private final Counter settled;
    private final Counter atHorizon;

    Shortest(WalkSink out, Task task) {
      super(Walks.merging(Math::min), Walks.merging(Math::min), out, task);
      this.out = out;
      settled = task.counter(node, Measure.PAIRS_SETTLED);
      atHorizon = task.counter(node, Measure.PAIRS_AT_HORIZON);
    }

    @Override
    long link(long first, long second) {
      return first + second;
    }

    @Override
    void sawLeaving(Entry walk) throws IOException {
      long distance = walks.unpack(walk);
      if (!walks.isLoop() && !(distance == 1 && node.graph.excludeLinked)) {
        settled.increment();
        node.step().checkNotTooMany(settled.value());
      }
      out.accept(walks.first, walks.second, distance);
    }

    @Override
    boolean continues(Entry walk) {
      boolean continues = walks.unpack(walk) == horizon && !walks.isLoop();
      atHorizon.add(continues ? 1 : 0);
      return continues;
    }
  }
}
