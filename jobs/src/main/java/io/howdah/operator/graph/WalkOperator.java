package io.howdah.operator.graph;

import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.MapSide;
import io.howdah.operator.ShuffleOperator;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import java.io.IOException;
import java.util.BitSet;

/** A round of hops or closure. If the edges fit in memory, the last round alone does it all. */
public abstract class WalkOperator implements ShuffleOperator {
  final Edges edges;
  final Walks walks = new Walks();

  WalkOperator(Edges edges) {
    this.edges = edges;
  }

  @Override
  public final BitSet needs(Feed side, BitSet wanted) {
    return edges.columnsUsed();
  }

  /** An empty graph, which takes the left side's rows and then gives the step's result. */
  public final GraphWalk inMemory(int share, Task task) {
    return new GraphWalk(edges, share, task);
  }

  /** Sends a walk to where it starts, to be held. */
  final void sendLeaving(Row row, int start, int end, long measure, Exchange exchange)
      throws IOException {
    walks.send(walks.encode(row, start, end, measure), Lane.HELD, exchange);
  }

  /** Sends a walk to where it ends, to be made longer. */
  final void sendArriving(Row row, int start, int end, long measure, Exchange exchange)
      throws IOException {
    walks.send(walks.encode(row, end, start, measure), Lane.STREAMED, exchange);
  }

  /** A map side that sends each edge both ways. */
  final MapSide linkingEdges(Exchange exchange, Task task) {
    Edges.Sink bothWays =
        (row, start, end) -> {
          sendLeaving(row, start, end, 1, exchange);
          sendArriving(row, start, end, 1, exchange);
        };
    return edges.into(bothWays, task)::accept;
  }
}
