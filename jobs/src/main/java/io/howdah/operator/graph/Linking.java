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
 * The reduce side that makes longer walks. Streamed walks arrive at a node and held ones leave it.
 * Each lane is first merged by its pair of ends, so that repeats do not multiply from round to
 * round.
 */
abstract class Linking implements ReduceSide, HashJoin.Listener {
  private final Walks firstPart = new Walks();
  private final Walks secondPart = new Walks();
  private final HashMerge leaving;
  private final HashMerge arriving;
  final HashJoin join;
  private final WalkSink out;

  /** Each of its three tables takes the given memory. */
  Linking(Merger ofLeaving, Merger ofArriving, WalkSink out, Task task, long memory) {
    this.out = out;
    leaving = new HashMerge(ofLeaving, task.scratch(), memory);
    arriving = new HashMerge(ofArriving, task.scratch(), memory);
    join = new HashJoin(this, task.scratch(), memory);
  }

  /** The measure of one walk followed by another. */
  abstract long link(long arrivingMeasure, long leavingMeasure);

  /** Takes a merged walk that leaves a node, from start to end. */
  void leave(Entry walk) throws IOException {
    join.build(secondPart.byFirstEnd(walk));
  }

  /** Takes a merged walk that arrives at a node, from end to start. */
  void arrive(Entry walk) throws IOException {
    join.probe(firstPart.byFirstEnd(walk));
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

  @Override
  public final void pair(Entry build, Entry probe) throws IOException {
    long measure = link(firstPart.unpack(probe), secondPart.unpack(build));
    out.accept(firstPart.second, secondPart.second, measure);
  }
}
