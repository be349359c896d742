package io.howdah.step;

import static java.util.Collections.singletonList;

import io.howdah.logical.InputBuilder;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.WalkNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.List;

/** Reads the rows as the edges of a graph, and gives the pairs of nodes that walks connect. */
public abstract class Walk extends GraphStep {
  static final OptionSpec AS =
      OptionSpec.two("as", "The names of a walk's start and end").required();
  static final OptionSpec UNDIRECTED = OptionSpec.flag("undirected", "Read each edge both ways");
  static final OptionSpec EXCLUDE_LINKED =
      OptionSpec.flag("exclude-linked", "Drop pairs that are an edge");

  private final boolean undirected;
  private final boolean excludeLinked;

  /** The measure's key names the optional third column. */
  Walk(StepKind kind, Origin origin, Options options, String measureKey) {
    super(kind, origin, options, "a walk's start and end", measureKey);
    undirected = options.flag("undirected", false);
    excludeLinked = options.flag("exclude-linked", false);
  }

  /** The length of the walks. */
  abstract int hops();

  @Override
  public final PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    List<Column> edge = edge(input);
    boolean measured = names.size() > 2;
    List<Column> walk = new ArrayList<>(pair(edge, inputs.binding));
    walk.add(
        inputs.binding.newColumn(measured ? names.get(2).text() : "$measure", DataType.BIGINT));
    List<NodeInput> feeds = new ArrayList<>(singletonList(input.build()));
    if (inputs.round > 1) {
      feeds.add(inputs.previous());
    }
    WalkNode.Graph graph =
        new WalkNode.Graph(edge, undirected, excludeLinked, hops(), walk, measured);
    return new WalkNode(label(), feeds, graph, inputs.round, inputs.round == rounds());
  }
}
