package io.howdah.logical;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.count.Measure;
import io.howdah.type.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows as the edges of a graph, and gives the pairs of different nodes that walks connect.
 */
public final class WalkNode extends PlanNode implements Iteration {
  private static final long serialVersionUID = 1L;

  /** What the walks are. */
  public static final class Graph implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The {@link #hops} of a closure. */
    public static final int ANY_LENGTH = 0;

    public final Column from;
    public final Column to;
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
      from = edge.get(0);
      to = edge.get(1);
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

  /** Counts from 1. */
  public final int round;

  private final RoundPlan plan;

  public WalkNode(StepLabel step, List<NodeInput> inputs, Graph graph, int round, boolean last) {
    this(step, inputs, graph, new RoundPlan(round, last));
  }

  private WalkNode(StepLabel step, List<NodeInput> inputs, Graph graph, RoundPlan plan) {
    super(step, inputs, plan.last && !graph.measured ? graph.walk.subList(0, 2) : graph.walk);
    this.graph = graph;
    this.plan = plan;
    round = plan.number;
  }

  /** Only for a round of a closure. */
  public ClosureRound closureRound() {
    return (ClosureRound) plan;
  }

  @Override
  public boolean shuffles() {
    return true;
  }

  @Override
  public boolean isPartial() {
    return !plan.last;
  }

  /** The rounds of hops are stages of the plan, as their number is known. */
  @Override
  public @Nullable Iteration iteration() {
    return graph.isClosure() && plan.last && round == 1 ? this : null;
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
  public WalkNode inRound(RoundPlan planned, @Nullable String previous) {
    List<NodeInput> inputs = new ArrayList<>(singletonList(input(Feed.LEFT)));
    if (previous != null) {
      inputs.add(
          new NodeInput(
              Feed.PREVIOUS, ScanNode.ofStage(previous, graph.walk, graph.walk), emptyList()));
    }
    WalkNode node = new WalkNode(step(), inputs, graph, planned);
    return planned.last ? (WalkNode) node.with(inputs, output()) : node;
  }

  @Override
  public List<Column> uses() {
    List<Column> used = new ArrayList<>(Arrays.asList(graph.from, graph.to));
    if (round > 1) {
      used.addAll(input(Feed.PREVIOUS).node.output());
    }
    return used;
  }

  @Override
  String describe() {
    return (graph.isClosure() ? "Closure" : "Hops " + round + " of " + graph.hops)
        + " from "
        + graph.from.name()
        + " to "
        + graph.to.name();
  }
}
