package io.howdah.operator.graph;

import io.howdah.batch.Spelling;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.count.Counter;
import io.howdah.count.Measure;
import io.howdah.error.RunException;
import io.howdah.logical.GraphNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.Task;
import java.io.IOException;

/** Gives walks out as a node's rows. */
final class RowsOfWalks implements WalkSink {
  private final GraphNode node;
  private final Emitter out;
  private final Emitter.Fields starts;
  private final Emitter.Fields ends;
  private final Emitter.Fields measures;
  private final Counter components;

  RowsOfWalks(GraphNode node, Emitter out, Task task) {
    this.node = node;
    this.out = out;
    starts = out.fields(node.pair().subList(0, 1));
    ends = out.fields(node.pair().subList(1, 2));
    measures = out.fields(node.pair().subList(2, node.pair().size()));
    components = node.isPartial() ? new Counter() : task.counter(node, Measure.COMPONENTS);
  }

  @Override
  public void accept(Span start, Span end, long measure) throws IOException {
    if (measure == Long.MAX_VALUE && node.isMeasured() && !node.isPartial()) {
      throw tooMany(start, end);
    }
    // Of the final pairs, only that of a component's least node has one node twice.
    components.add(start.sameAs(end) ? 1 : 0);
    starts.unpack(out.retain(start.buffer(), start.start(), start.length()));
    ends.unpack(out.retain(end.buffer(), end.start(), end.length()));
    measures.set(measure);
    out.endRow();
  }

  private RunException tooMany(Span start, Span end) {
    ByteSink both = new ByteSink();
    start.appendTo(both);
    end.appendTo(both);
    return RunException.quoting(
        node.step().toString(),
        " finds more walks than the limit of 2^63 - 2 where "
            + Spelling.describe(node.pair().subList(0, 2), new ByteSource().at(both.buffer(), 0))
            + ".\n  fix: leave out paths, or lower count");
  }
}
