package io.howdah.step;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.Binder;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.WalkNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the rows as the edges of a graph, and gives the pairs of nodes that walks connect. */
public abstract class Walk extends Step {
  static final OptionSpec FROM = OptionSpec.value("from", "COL", "Where an edge starts").required();
  static final OptionSpec TO = OptionSpec.value("to", "COL", "Where an edge ends").required();
  static final OptionSpec AS =
      OptionSpec.two("as", "The names of a walk's start and end").required();
  static final OptionSpec UNDIRECTED = OptionSpec.flag("undirected", "Read each edge both ways");
  static final OptionSpec EXCLUDE_LINKED =
      OptionSpec.flag("exclude-linked", "Drop pairs that are an edge");

  private final Scalar from;
  private final Scalar to;
  private final List<Scalar> columns;
  private final boolean undirected;
  private final boolean excludeLinked;

  /** The measure's key names the optional third column. */
  Walk(StepKind kind, Origin origin, Options options, String measureKey) {
    super(kind, origin, options);
    from = options.one("from");
    to = options.one("to");
    columns = new ArrayList<>(options.list("as"));
    if (columns.size() != 2) {
      throw options.wrong("as", "takes two names, for a walk's start and end: as: [a, b]");
    }
    if (options.has(measureKey)) {
      columns.add(options.one(measureKey));
    }
    undirected = options.flag("undirected", false);
    excludeLinked = options.flag("exclude-linked", false);
    Set<String> seen = new HashSet<>();
    for (Scalar column : columns) {
      String folded = Column.fold(column.text());
      if (folded.isEmpty() || !seen.add(folded)) {
        throw column.wrong(kind + " needs a name of its own for each column it gives.");
      }
    }
  }

  /** The length of the walks. */
  abstract int hops();

  @Override
  public final boolean runsAlone() {
    return true;
  }

  @Override
  public final PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    List<Column> ends = input.schema().columns(Arrays.asList(from, to));
    List<Column> edge =
        Binder.equated(ends.get(0), ends.get(1), to.place()).stream()
            .map(input::compute)
            .collect(toList());
    DataType node = edge.get(0).type().widenedFor(edge.get(1).type());
    boolean measured = columns.size() > 2;
    List<Column> walk =
        Arrays.asList(
            inputs.binding.newColumn(columns.get(0).text(), node),
            inputs.binding.newColumn(columns.get(1).text(), node),
            inputs.binding.newColumn(
                measured ? columns.get(2).text() : "$measure", DataType.BIGINT));
    List<NodeInput> feeds = new ArrayList<>(singletonList(input.build()));
    if (inputs.round > 1) {
      feeds.add(inputs.previous());
    }
    WalkNode.Graph graph =
        new WalkNode.Graph(edge, undirected, excludeLinked, hops(), walk, measured);
    return new WalkNode(label(), feeds, graph, inputs.round, inputs.round == rounds());
  }
}
