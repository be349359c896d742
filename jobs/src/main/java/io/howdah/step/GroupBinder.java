package io.howdah.step;

import static java.util.stream.Collectors.toList;

import io.howdah.expression.Aggregate;
import io.howdah.expression.Binder;
import io.howdah.expression.Casts;
import io.howdah.expression.Computation;
import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.expression.tree.Source;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.AggregateNode.Phase;
import io.howdah.logical.Feed;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ProjectNode;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a group step into totals that can be merged, and columns that are computed from those. */
final class GroupBinder {
  private static final String RENAME = "Give the total another name with as.";

  private final Group step;
  private final StepInputs inputs;
  private final InputBuilder rows;
  private final Map<String, AggregateNode.Total> totals = new LinkedHashMap<>();

  GroupBinder(Group step, StepInputs inputs) {
    this.step = step;
    this.inputs = inputs;
    rows = inputs.left();
  }

  PlanNode bind() {
    List<Column> keys = keys();
    List<Column> groupKeys = groupKeys(keys);
    Binder ofGroups = inputs.binding.binder(new Schema(groupKeys));
    List<Expression> results = new ArrayList<>();
    for (Computation item : step.compute) {
      results.add(ofGroups.computation(item, rows.binder(), total -> result(item, total)));
    }
    PlanNode groups = groups(keys, groupKeys);
    InputBuilder finished = inputs.binding.input(Feed.LEFT, groups);
    Columns columns = new Columns(step);
    groupKeys.subList(0, keys.size()).forEach(key -> columns.add(key, RENAME));
    for (int i = 0; i < results.size(); i++) {
      Computation item = step.compute.get(i);
      Expression result = results.get(i);
      Column column = item.isOneAggregate() ? finished.derive(result) : finished.compute(result);
      columns.add(column.named(item.name), RENAME);
    }
    groupKeys.subList(keys.size(), groupKeys.size()).forEach(level -> columns.add(level, RENAME));
    return groups.isPartial() ? groups : new ProjectNode(null, finished.build(), columns.list());
  }

  private List<Column> keys() {
    Columns keys = new Columns(step);
    Items.addAll(step.by, this::key, rows.schema(), keys);
    keys.list()
        .forEach(key -> Binder.requireComparable(key, step.options().required("by").key().place()));
    return keys.list();
  }

  /** Unlike in a select, a column that is only named keeps its own spelling. */
  private Column key(Scalar item) {
    int position = rows.schema().find(item.text());
    return position < 0 ? Items.selected(item, rows) : rows.schema().column(position);
  }

  private List<Column> groupKeys(List<Column> keys) {
    if (step.rollup == null) {
      return keys;
    }
    Columns groupKeys = new Columns(step);
    inputs.binding.copies(keys).forEach(key -> groupKeys.add(key, RENAME));
    groupKeys.add(
        inputs.binding.newColumn(step.rollup.text().trim(), DataType.BIGINT),
        "Give rollup another name.");
    return groupKeys.list();
  }

  private PlanNode groups(List<Column> keys, List<Column> groupKeys) {
    List<AggregateNode.Total> all = new ArrayList<>(totals.values());
    Phase phase =
        inputs.round < step.rounds()
            ? Phase.PARTIAL
            : inputs.round == 1 ? Phase.WHOLE : Phase.FINAL;
    List<Column> output =
        phase == Phase.PARTIAL
            ? Arrays.asList(
                inputs.binding.newColumn("$key", DataType.BINARY),
                inputs.binding.newColumn("$totals", DataType.BINARY))
            : AggregateNode.groupColumns(groupKeys, all);
    NodeInput input = phase == Phase.FINAL ? inputs.previous() : rows.build();
    return new AggregateNode(step.label(), input, output, phase, keys, groupKeys, all);
  }

  private Expression result(Computation item, Aggregate aggregate) {
    Column argument = rows.compute(aggregate.argument);
    if (aggregate.function != Aggregate.Function.AVG) {
      return Casts.of(total(aggregate.function, argument), aggregate.type, Conversion.IMPLICIT);
    }
    List<Expression> parts =
        Stream.of(Aggregate.Function.SUM, Aggregate.Function.COUNT)
            .map(function -> Expression.of(total(function, argument)))
            .collect(toList());
    // The count of a sum is never 0, so only numbers of any length can fail here, by their digits.
    boolean bounded = argument.type().isWhole() || argument.type().name() == DataType.Name.DECIMAL;
    return Expression.of(Op.ARITHMETIC, aggregate.type, "/", parts)
        .blaming(bounded ? null : new Source("column " + item.name, item.name));
  }

  private Column total(Aggregate.Function function, Column argument) {
    boolean counts =
        function == Aggregate.Function.COUNT || function == Aggregate.Function.COUNT_DISTINCT;
    DataType type =
        counts
            ? DataType.BIGINT
            : function == Aggregate.Function.SUM ? argument.type().roomier() : argument.type();
    String name = function.name().toLowerCase(Locale.ROOT) + "(#" + argument.id() + ")";
    return totals.computeIfAbsent(
            name,
            unused ->
                new AggregateNode.Total(function, argument, inputs.binding.newColumn(name, type)))
        .result;
  }
}
