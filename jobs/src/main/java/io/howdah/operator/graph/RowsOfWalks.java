package io.howdah.operator.graph;

import io.howdah.batch.Spelling;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.error.RunException;
import io.howdah.logical.WalkNode;
import io.howdah.operator.Emitter;
import java.io.IOException;

/** Gives walks out as a node's rows. */
final class RowsOfWalks implements WalkSink {
  private final WalkNode node;
  private final Emitter out;
  private final Emitter.Fields starts;
  private final Emitter.Fields ends;
  private final Emitter.Fields measures;

  RowsOfWalks(WalkNode node, Emitter out) {
    this.node = node;
    this.out = out;
    starts = out.fields(node.graph.walk.subList(0, 1));
    ends = out.fields(node.graph.walk.subList(1, 2));
    measures = out.fields(node.graph.walk.subList(2, 3));
  }

  @Override
  public void accept(Span start, Span end, long measure) throws IOException {
    if (measure == Long.MAX_VALUE && node.graph.measured && !node.isPartial()) {
      throw tooMany(start, end);
    }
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
            + Spelling.describe(
                node.graph.walk.subList(0, 2), new ByteSource().at(both.buffer(), 0))
            + ".\n  fix: leave out paths, or lower count");
  }
}
