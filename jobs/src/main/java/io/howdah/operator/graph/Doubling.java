package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Entry;
import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Closure;
import java.io.IOException;
import java.util.List;

/**
 * One round of a closure that does not fit in memory. It starts with every pair whose distance is
 * at most its horizon, and doubles that: a longer shortest walk is one of exactly the horizon,
 * followed by one that is known. When no pair is as far apart as the horizon, the round's result is
 * the closure.
 */
public final class Doubling extends WalkOperator {
  private final int round;

  public Doubling(Edges edges, int round) {
    super(edges);
    this.round = round;
  }

  @Override
  public Schema schema() {
    return Walks.SCHEMA;
  }

  @Override
  public List<Feed> feeds() {
    return singletonList(round == 1 ? Feed.LEFT : Feed.PREVIOUS);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    if (feed == Feed.LEFT) {
      return linkingEdges(exchange, task);
    }
    return walk -> {
      long distance = walks.measure(walk);
      sendLeaving(walk, Pairs.START, Pairs.END, distance, exchange);
      sendArriving(walk, Pairs.START, Pairs.END, distance, exchange);
    };
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    return new Shortest(out, task);
  }

  private final class Shortest extends Linking {
    private final long horizon = 1L << (round - 1);
    private final Closure step = (Closure) edges.step();
    private final Row known = new Row(Walks.SCHEMA.width());
    private final RowSink out;
    private final Counter settled;
    private final Counter atHorizon;

    Shortest(RowSink out, Task task) {
      super(Walks.merging(Math::min), Walks.merging(Math::min), out, task);
      this.out = out;
      settled = task.counts().of(step, Measure.PAIRS_SETTLED);
      atHorizon = task.counts().of(step, Measure.PAIRS_AT_HORIZON);
    }

    @Override
    long link(long first, long second) {
      return first + second;
    }

    @Override
    void sawLeaving(Entry walk) throws IOException {
      long distance = walks.decode(walk, known);
      if (!Pairs.isLoop(known) && !(distance == 1 && step.excludeLinked())) {
        settled.increment();
        step.checkRows(settled.value());
      }
      out.accept(walks.withMeasure(known, distance));
    }

    @Override
    boolean continues(Entry walk) {
      boolean continues = walks.decode(walk, known) == horizon && !Pairs.isLoop(known);
      atHorizon.add(continues ? 1 : 0);
      return continues;
    }
  }
}
