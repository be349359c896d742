package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.Merger;
import io.howdah.operator.Task;
import java.io.IOException;

/**
 * The reduce side that makes longer walks, of one that arrives at a node and one that leaves it.
 */
abstract class Linking extends MergedJoin {
  private final WalkSink out;

  Linking(Merger ofLeaving, Merger ofArriving, WalkSink out, Task task, long memory) {
    super(ofLeaving, ofArriving, task, memory);
    this.out = out;
  }

  /** The measure of one walk followed by another. */
  abstract long link(long arrivingMeasure, long leavingMeasure);

  @Override
  public final void pair(Entry build, Entry probe) throws IOException {
    long measure = link(arrival.unpack(probe), departure.unpack(build));
    out.accept(arrival.second, departure.second, measure);
  }
}
