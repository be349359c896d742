package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.HashMerge;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Span;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Task;
import java.io.IOException;

/**
 * Of consecutive walks with one start, passes on only the shortest to each end. As long as the
 * starts ascend, those are different pairs, so it can tell early that a closure has too many.
 */
final class OncePerStart implements WalkSink {
  private final WalkNode node;
  private final WalkSink out;
  private final HashMerge shortest;
  private final Walks taken = new Walks();
  private final Walks given = new Walks();
  private final ByteSink startBytes = new ByteSink();
  private final Span current = new Span();
  private long differentPairs;

  OncePerStart(WalkNode node, WalkSink out, Task task, long memory) {
    this.node = node;
    this.out = out;
    shortest = new HashMerge(Walks.merging(Math::min), task.scratch(), memory);
  }

  @Override
  public void accept(Span start, Span end, long distance) throws IOException {
    if (!start.sameAs(current)) {
      moveTo(start);
    }
    shortest.accept(taken.pack(start, end, distance));
  }

  @Override
  public void finish() throws IOException {
    shortest.drainTo(this::give);
  }

  private void moveTo(Span start) throws IOException {
    finish();
    // A join that has spilled goes through the starts again for each of its parts.
    if (start.compareTo(current) < 0) {
      differentPairs = 0;
    }
    startBytes.clear();
    start.appendTo(startBytes);
    current.set(startBytes);
  }

  private void give(Entry walk) throws IOException {
    long distance = given.unpack(walk);
    differentPairs += given.isLoop() ? 0 : 1;
    node.step().checkNotTooMany(differentPairs - node.closureRound().excluded);
    out.accept(given.first, given.second, distance);
  }
}
