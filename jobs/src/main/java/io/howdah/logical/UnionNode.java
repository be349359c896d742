package io.howdah.logical;

import static java.util.Collections.emptyList;

import io.howdah.type.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of all its inputs, of which there may be none. */
public final class UnionNode extends PlanNode {
  private static final long serialVersionUID = 1L;

  /** For each of its columns by id, the one of each input that it stands for. */
  private final Map<Integer, List<Column>> sources = new HashMap<>();

  /** For each column, the sources have the one of each input in turn. */
  public UnionNode(List<NodeInput> inputs, List<Column> output, List<List<Column>> sources) {
    super(null, inputs, output);
    for (int i = 0; i < sources.size(); i++) {
      this.sources.put(output.get(i).id(), sources.get(i));
    }
  }

  public static UnionNode empty(List<Column> output) {
    return new UnionNode(emptyList(), output, emptyList());
  }

  @Override
  public List<Column> sources(Column column) {
    return sources.getOrDefault(column.id(), emptyList());
  }

  @Override
  String describe() {
    return "Union";
  }
}
