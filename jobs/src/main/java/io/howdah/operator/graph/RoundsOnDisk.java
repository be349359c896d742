package io.howdah.operator.graph;

import io.howdah.block.SpillFile;
import io.howdah.count.Counts;
import io.howdah.count.Measure;
import io.howdah.exchange.DiskShuffle;
import io.howdah.logical.Feed;
import io.howdah.logical.GraphNode;
import io.howdah.logical.RoundPlan;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.function.ToLongFunction;

/**
 * Walks a graph that outgrew memory although its sample fitted. One task runs the rounds that would
 * have been jobs, with the edges and the walks on its disk.
 */
final class RoundsOnDisk {
  private static final int BUCKETS = 512;

  final WalkSink edges;
  private final GraphNode node;
  private final Task task;
  private final SpillFile edgeFile;
  private SpillFile walkFile;

  RoundsOnDisk(GraphNode node, Task task) throws IOException {
    this.node = node;
    this.task = task;
    edgeFile = new SpillFile(task.scratch());
    walkFile = new SpillFile(task.scratch());
    edges = storingIn(edgeFile);
  }

  void walk(WalkSink out) throws IOException {
    task.counter(node, Measure.WALKED_ON_DISK).increment();
    RoundPlan last = node.runAllButLast(this::lengthen);
    run(node.inRound(last, null), out, task);
  }

  private ToLongFunction<Measure> lengthen(RoundPlan round) throws IOException {
    Task ofRound = task.with(new Counts());
    SpillFile longer = new SpillFile(task.scratch());
    run(node.inRound(round, null), storingIn(longer), ofRound);
    walkFile.close();
    walkFile = longer;
    return measure -> ofRound.counter(node, measure).value();
  }

  private void run(GraphNode inRound, WalkSink out, Task ofRound) throws IOException {
    Round round = Round.of(inRound);
    DiskShuffle shuffle = new DiskShuffle(BUCKETS, task.scratch());
    for (Feed feed : round.feeds()) {
      WalkSink mapSide = round.mapSide(feed, shuffle.exchange(), ofRound);
      (feed == Feed.LEFT ? edgeFile : walkFile).replay(new Walks().unpackingInto(mapSide));
      mapSide.finish();
    }
    shuffle.drainTo(round.reduceSide(out, ofRound));
  }

  private static WalkSink storingIn(SpillFile file) {
    Walks walks = new Walks();
    return (start, end, measure) -> file.accept(walks.pack(start, end, measure));
  }
}
