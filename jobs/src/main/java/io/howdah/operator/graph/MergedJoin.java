package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.HashJoin;
import io.howdah.block.HashMerge;
import io.howdah.block.Merger;
import io.howdah.exchange.Lane;
import io.howdah.exchange.ReduceSide;
import io.howdah.operator.Task;
import java.io.IOException;

/**
 * A reduce side that joins pairs by their first nodes. Streamed pairs arrive at a node and held
 * ones leave it. Each lane is first merged by key, so that repeats do not multiply from round to
 * round.
 */
abstract class MergedJoin implements ReduceSide, HashJoin.Listener {
  final Walks arrival = new Walks();
  final Walks departure = new Walks();
  final HashJoin join;

  private final HashMerge leaving;
  private final HashMerge arriving;

  /** Each of its three tables takes the given memory. */
  MergedJoin(Merger ofLeaving, Merger ofArriving, Task task, long memory) {
    leaving = new HashMerge(ofLeaving, task.scratch(), memory);
    arriving = new HashMerge(ofArriving, task.scratch(), memory);
    join = new HashJoin(this, task.scratch(), memory);
  }

  /** Takes a merged walk that leaves a node, from start to end. */
  void leave(Entry walk) throws IOException {
    join.build(departure.byFirstEnd(walk));
  }

  /** Takes a merged walk that arrives at a node, from end to start. */
  void arrive(Entry walk) throws IOException {
    join.probe(arrival.byFirstEnd(walk));
  }

  /** Follows the last walk of a bucket. */
  void merged() throws IOException {
    join.finish();
  }

  @Override
  public final EntrySink lane(Lane lane) {
    return lane == Lane.HELD ? leaving : arriving;
  }

  @Override
  public final void endBucket() throws IOException {
    leaving.drainTo(this::leave);
    arriving.drainTo(this::arrive);
    merged();
  }
}
