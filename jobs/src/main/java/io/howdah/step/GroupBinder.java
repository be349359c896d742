package io.howdah.step;

import static java.util.stream.Collectors.toList;

import io.howdah.expression.Aggregate;
import io.howdah.expression.Casts;
import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.expression.tree.Source;
import io.howdah.logical.AggregateNode;
import io.howdah.logical.AggregateNode.Phase;
import io.howdah.logical.Feed;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ProjectNode;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a group step into totals that can be merged, and columns that are computed from those. */
final class GroupBinder {
  private final Group step;
  private final StepInputs inputs;
  private final InputBuilder rows;
  private final Map<String, AggregateNode.Total> totals = new LinkedHashMap<>();

  GroupBinder(Group step, StepInputs inputs) {
    this.step = step;
    this.inputs = inputs;
    rows = inputs.left();
  }

  PlanNode bind(List<Scalar> by, List<Scalar> compute) {
    List<Column> keys = rows.keys(by);
    List<Aggregate> aggregates = compute.stream().map(rows.binder()::aggregate).collect(toList());
    List<Expression> results = aggregates.stream().map(this::result).collect(toList());
    PlanNode groups = groups(keys);
    InputBuilder finished = inputs.binding.input(Feed.LEFT, groups);
    Columns columns = new Columns(step);
    String fix = "Give the total another name with as.";
    keys.forEach(key -> columns.add(key, fix));
    for (int i = 0; i < aggregates.size(); i++) {
      columns.add(finished.derive(results.get(i)).named(aggregates.get(i).name), fix);
    }
    return groups.isPartial() ? groups : new ProjectNode(null, finished.build(), columns.list());
  }

  private PlanNode groups(List<Column> keys) {
    List<AggregateNode.Total> all = new ArrayList<>(totals.values());
    if (inputs.round < step.rounds()) {
      List<Column> partial =
          Arrays.asList(
              inputs.binding.newColumn("$key", DataType.BINARY),
              inputs.binding.newColumn("$totals", DataType.BINARY));
      return new AggregateNode(step.label(), rows.build(), partial, Phase.PARTIAL, keys, all);
    }
    List<Column> output = AggregateNode.groupColumns(keys, all);
    return inputs.round == 1
        ? new AggregateNode(step.label(), rows.build(), output, Phase.WHOLE, keys, all)
        : new AggregateNode(step.label(), inputs.previous(), output, Phase.FINAL, keys, all);
  }

  private Expression result(Aggregate aggregate) {
    Column argument = rows.compute(aggregate.argument);
    if (aggregate.function != Aggregate.Function.AVG) {
      return Casts.of(total(aggregate.function, argument), aggregate.type, Conversion.IMPLICIT);
    }
    List<Expression> parts =
        Stream.of(Aggregate.Function.SUM, Aggregate.Function.COUNT)
            .map(function -> Expression.of(total(function, argument)))
            .collect(toList());
    return Expression.of(Op.ARITHMETIC, aggregate.type, "/", parts)
        .blaming(new Source("column " + aggregate.name, aggregate.name));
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
