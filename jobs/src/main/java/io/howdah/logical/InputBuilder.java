package io.howdah.logical;

import io.howdah.expression.Binder;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers what a node computes from one of its inputs, each distinct expression once. */
public final class InputBuilder {
  private final Binding binding;
  private final Feed feed;
  private final PlanNode node;
  private final Schema schema;
  private final Map<String, Assignment> computed = new LinkedHashMap<>();

  InputBuilder(Binding binding, Feed feed, PlanNode node) {
    this.binding = binding;
    this.feed = feed;
    this.node = node;
    schema = new Schema(node.output());
  }

  public Schema schema() {
    return schema;
  }

  public Binder binder() {
    return binding.binder(schema);
  }

  /** The named columns, by which rows are to be told apart. */
  public List<Column> keys(List<Scalar> names) {
    List<Column> keys = schema.columns(names);
    for (int i = 0; i < keys.size(); i++) {
      Binder.requireComparable(keys.get(i), names.get(i).place());
    }
    return keys;
  }

  /** The column with the values of what the user wrote. */
  public Column compute(Expression value) {
    return column(value, true);
  }

  /** The same for a conversion or the like, which is dropped if nothing wants its column. */
  public Column derive(Expression value) {
    return column(value, false);
  }

  public NodeInput build() {
    return new NodeInput(feed, node, new ArrayList<>(computed.values()));
  }

  private Column column(Expression value, boolean written) {
    if (value.op() == Op.COLUMN) {
      return value.column();
    }
    return computed.computeIfAbsent(
            value.signature(),
            unused ->
                new Assignment(
                    binding.newColumn("$" + computed.size(), value.type()), value, written))
        .column;
  }
}
