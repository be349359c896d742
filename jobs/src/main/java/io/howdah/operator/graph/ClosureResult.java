package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.operator.Counter;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.List;

/**
 * The last job of a closure: turns the pairs that {@link Doubling} settled into rows, unshuffled.
 */
public final class ClosureResult extends WalkOperator {
  public ClosureResult(Edges edges) {
    super(edges);
  }

  @Override
  public Schema schema() {
    return edges.schema();
  }

  @Override
  public List<Feed> feeds() {
    return singletonList(Feed.PREVIOUS);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    return walk ->
        exchange.sendToAny(
            Lane.STREAMED, walks.encode(walk, Pairs.START, Pairs.END, walks.measure(walk)));
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Pairs pairs = new Pairs(edges, out);
    Counter onCycles = task.counts().of(edges.step(), Measure.NODES_ON_CYCLES);
    long nearest = edges.step().excludeLinked() ? 2 : 1;
    return lane ->
        pair -> {
          long distance = walks.decode(pair, pairs.row());
          if (Pairs.isLoop(pairs.row())) {
            onCycles.increment();
          } else if (distance >= nearest) {
            pairs.emit(distance);
          }
        };
  }
}
