package io.howdah.operator.graph;

import io.howdah.operator.DiskShuffle;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.Measure;
import io.howdah.operator.SpilledRows;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.step.Closure;
import io.howdah.step.Walk;
import java.io.IOException;

/**
 * Walks a graph that outgrew memory although its sample fitted. One task runs the rounds that would
 * have been jobs, with the edges and the walks on its disk.
 */
final class RoundsOnDisk {
  private static final int BUCKETS = 512;

  private final Edges edges;
  private final Walk step;
  private final SpilledRows edgeRows;
  private final Row edge = new Row(Edges.BARE.width());
  private final Task task;
  private SpilledRows walks;

  RoundsOnDisk(Edges given, Task task) throws IOException {
    edges = given.ofBareRows();
    edgeRows = new SpilledRows(Edges.BARE, task.scratch());
    this.task = task;
    step = edges.step();
    walks = noWalks();
  }

  void add(Row row, int start, int end) throws IOException {
    edge.set(Pairs.START, row, start);
    edge.set(Pairs.END, row, end);
    edgeRows.accept(edge);
  }

  void walk(RowSink out) throws IOException {
    task.counts().of(step, Measure.WALKED_ON_DISK).increment();
    if (step instanceof Closure) {
      doubleUntilSettled();
      run(new ClosureResult(edges), out, task);
    } else {
      for (int round = 1; round < step.rounds(); round++) {
        lengthen(new NextHop(edges, round), task);
      }
      run(new LastHop(edges), out, task);
    }
  }

  private void doubleUntilSettled() throws IOException {
    boolean more = true;
    for (int round = 1; more; round++) {
      Task ofRound = task.uncounted();
      lengthen(new Doubling(edges, round), ofRound);
      more = ofRound.counts().of(step, Measure.PAIRS_AT_HORIZON).value() > 0;
    }
  }

  private void lengthen(WalkOperator round, Task ofRound) throws IOException {
    SpilledRows longer = noWalks();
    run(round, longer, ofRound);
    walks.close();
    walks = longer;
  }

  private void run(WalkOperator round, RowSink out, Task ofRound) throws IOException {
    DiskShuffle shuffle = new DiskShuffle(BUCKETS, task.scratch());
    for (Feed feed : round.feeds()) {
      MapSide mapSide = round.mapSide(feed, shuffle.exchange(), ofRound);
      (feed == Feed.LEFT ? edgeRows : walks).replay(mapSide);
      mapSide.finish();
    }
    shuffle.drainTo(round.reduceSide(out, ofRound));
  }

  private SpilledRows noWalks() throws IOException {
    return new SpilledRows(Walks.SCHEMA, task.scratch());
  }
}
