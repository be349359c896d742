package io.howdah.operator.graph;

import static java.util.Collections.singletonList;

import io.howdah.block.Merger;
import io.howdah.operator.Collecting;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.Arrays;
import java.util.List;

/** The last round of hops: one row for each pair of different nodes that the walks connect. */
public final class LastHop extends WalkOperator {
  /** The measure of a pair that is an edge and so excluded. It wins over any number of walks. */
  private static final long LINKED = 0;

  private final boolean onlyRound;
  private final boolean excludeLinked;

  public LastHop(Edges edges) {
    super(edges);
    onlyRound = edges.step().rounds() == 1;
    excludeLinked = edges.step().excludeLinked();
  }

  @Override
  public Schema schema() {
    return edges.schema();
  }

  @Override
  public List<Feed> feeds() {
    if (onlyRound) {
      return singletonList(Feed.LEFT);
    }
    return excludeLinked ? Arrays.asList(Feed.LEFT, Feed.PREVIOUS) : singletonList(Feed.PREVIOUS);
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    long ofEdge = excludeLinked ? LINKED : 1;
    return task.merging(
        merger(),
        exchange::sendHeld,
        entries ->
            feed == Feed.LEFT
                ? edges.into(
                    (row, start, end) -> entries.accept(walks.encode(row, start, end, ofEdge)),
                    task)
                : walk ->
                    entries.accept(
                        walks.encode(walk, Pairs.START, Pairs.END, walks.measure(walk))));
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    Pairs pairs = new Pairs(edges, out);
    return new Collecting(
        task.merge(merger()),
        pair -> {
          long count = walks.decode(pair, pairs.row());
          if (count != LINKED && !Pairs.isLoop(pairs.row())) {
            pairs.emit(count);
          }
        });
  }

  private Merger merger() {
    return onlyRound
        ? Merger.KEEP_FIRST
        : Walks.merging(
            (first, second) ->
                first == LINKED || second == LINKED ? LINKED : Pairs.addWalks(first, second));
  }
}
