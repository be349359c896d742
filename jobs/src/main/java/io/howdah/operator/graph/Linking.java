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
  private final HashJoin join;
  private final WalkSink out;

  Linking(Merger ofLeaving, Merger ofArriving, WalkSink out, Task task) {
    this.out = out;
    long memory = task.scratch().memory() / 3;
    leaving = new HashMerge(ofLeaving, task.scratch(), memory);
    arriving = new HashMerge(ofArriving, task.scratch(), memory);
    join = new HashJoin(this, task.scratch(), memory);
  }

  /** The measure of one walk followed by another. */
  abstract long link(long arrivingMeasure, long leavingMeasure);

  /** Sees each merged walk that leaves a node, from start to end. */
  void sawLeaving(Entry walk) throws IOException {}

  /** Whether to go on from a merged walk, which is given from end to start. */
  boolean continues(Entry walk) {
    return true;
  }

  @Override
  public final EntrySink lane(Lane lane) {
    return lane == Lane.HELD ? leaving : arriving;
  }

  @Override
  public final void endBucket() throws IOException {
    leaving.drainTo(this::hold);
    arriving.drainTo(this::stream);
    join.finish();
  }

  @Override
  public final void pair(Entry build, Entry probe) throws IOException {
    long measure = link(firstPart.unpack(probe), secondPart.unpack(build));
    out.accept(firstPart.second, secondPart.second, measure);
  }

  private void hold(Entry walk) throws IOException {
    sawLeaving(walk);
    join.build(secondPart.byFirstEnd(walk));
  }

  private void stream(Entry walk) throws IOException {
    if (continues(walk)) {
      join.probe(firstPart.byFirstEnd(walk));
    }
  }
}
