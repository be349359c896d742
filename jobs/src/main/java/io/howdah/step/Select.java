package io.howdah.step;

import static java.util.stream.Collectors.toList;

import io.howdah.expression.Binder;
import io.howdah.expression.Syntax;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ProjectNode;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.Schema;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses, renames and computes columns. */
public final class Select extends Step {
  private final List<Scalar> items;

  Select(Origin origin, Options options) {
    super(StepKind.SELECT, origin, options);
    items = options.list(Options.MAIN);
    expressions().forEach(Syntax::checkSelection);
  }

  private static boolean isEveryColumn(Scalar item) {
    return item.text().trim().equals("*");
  }

  @Override
  public boolean shuffles() {
    return false;
  }

  @Override
  public List<Scalar> expressions() {
    return items.stream().filter(item -> !isEveryColumn(item)).collect(toList());
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    Map<Scalar, Column> named = new LinkedHashMap<>();
    for (Scalar item : expressions()) {
      Binder.Named bound = input.binder().selection(item);
      named.put(item, input.compute(bound.value).named(bound.name));
    }
    Columns columns = new Columns(this);
    for (Scalar item : items) {
      Column column = named.get(item);
      if (column == null) {
        notNamed(input.schema(), named.values())
            .forEach(other -> columns.add(other, "Keep one \"*\"."));
      } else {
        columns.add(column, "Rename one with as.");
      }
    }
    return new ProjectNode(label(), input.build(), columns.list());
  }

  /** What {@code *} stands for: the columns whose names no other item gives. */
  private static List<Column> notNamed(Schema input, Collection<Column> named) {
    Set<String> taken =
        named.stream().map(column -> Column.fold(column.name())).collect(Collectors.toSet());
    return input.columns().stream()
        .filter(column -> !taken.contains(Column.fold(column.name())))
        .collect(toList());
  }
}
