package io.howdah.logical;

import io.howdah.count.Measure;
import io.howdah.type.Column;
import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Reads rows as the edges of a graph, and gives the pairs of different nodes that walks connect.
 */
public final class WalkNode extends GraphNode {
  private static final long serialVersionUID = 1L;

  /** What the walks are. */
  public static final class Graph implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The {@link #hops} of a closure. */
    public static final int ANY_LENGTH = 0;

    public final List<Column> edge;
    public final boolean undirected;
    public final boolean excludeLinked;
    public final int hops;

    /** A walk's start, its end, and its measure: how many there are, or the shortest's length. */
    public final List<Column> walk;

    /** Whether the user asked for the measure. */
    public final boolean measured;

    public Graph(
        List<Column> edge,
        boolean undirected,
        boolean excludeLinked,
        int hops,
        List<Column> walk,
        boolean measured) {
      this.edge = edge;
      this.undirected = undirected;
      this.excludeLinked = excludeLinked;
      this.hops = hops;
      this.walk = walk;
      this.measured = measured;
    }

    public boolean isClosure() {
      return hops == ANY_LENGTH;
    }
  }

  public final Graph graph;

  public WalkNode(StepLabel step, List<NodeInput> inputs, Graph graph, int round, boolean last) {
    this(step, inputs, graph, new RoundPlan(round, last));
  }

  private WalkNode(StepLabel step, List<NodeInput> inputs, Graph graph, RoundPlan plan) {
    super(step, inputs, plan.last && !graph.measured ? graph.walk.subList(0, 2) : graph.walk, plan);
    this.graph = graph;
  }

  /** Only for a round of a closure. */
  public ClosureRound closureRound() {
    return (ClosureRound) plan;
  }

  @Override
  public List<Column> edge() {
    return graph.edge;
  }

  @Override
  public List<Column> pair() {
    return graph.walk;
  }

  @Override
  public boolean doublesEdges() {
    return graph.undirected;
  }

  @Override
  public boolean isMeasured() {
    return graph.measured;
  }

  @Override
  public boolean iterates() {
    return graph.isClosure();
  }

  @Override
  public String method() {
    return graph.isClosure() ? "path doubling" : "hops";
  }

  @Override
  public RoundPlan firstRound() {
    return graph.isClosure()
        ? ClosureRound.first(graph.excludeLinked && step().limitsRows())
        : hop(1);
  }

  @Override
  public RoundPlan roundAfter(RoundPlan done, ToLongFunction<Measure> counted) {
    if (!graph.isClosure()) {
      return hop(done.number + 1);
    }
    step().checkNotTooMany(counted.applyAsLong(Measure.PAIRS_SETTLED));
    return ((ClosureRound) done).next(counted);
  }

  private RoundPlan hop(int number) {
    return new RoundPlan(number, number == graph.hops);
  }

  @Override
  GraphNode over(List<NodeInput> inputs, RoundPlan planned) {
    return new WalkNode(step(), inputs, graph, planned);
  }

  @Override
  String describe() {
    return (graph.isClosure() ? "Closure" : "Hops " + round + " of " + graph.hops) + describeEdge();
  }
}
