package io.howdah.logical;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.tree.Expression;
import io.howdah.type.Column;
import java.util.List;
import java.util.stream.Stream;

/** Passes rows on, and fails the run on one in which a column is not true. */
public final class CheckNode extends PlanNode {
  private static final long serialVersionUID = 1L;

  public final Column condition;

  /** The condition as the user wrote it. */
  public final String written;

  /** The columns that the condition reads, to be shown if it fails. */
  public final List<Column> shown;

  /** The keys that must not repeat; with none, it needs no shuffle. */
  public final List<Column> unique;

  public CheckNode(
      StepLabel step,
      InputBuilder input,
      Expression condition,
      String written,
      List<Column> unique) {
    this(step, input.compute(condition), input, condition.columns(), written, unique);
  }

  private CheckNode(
      StepLabel step,
      Column condition,
      InputBuilder input,
      List<Column> shown,
      String written,
      List<Column> unique) {
    super(step, singletonList(input.build()), input.schema().columns());
    this.condition = condition;
    this.written = written;
    this.shown = shown;
    this.unique = unique;
  }

  @Override
  public boolean shuffles() {
    return !unique.isEmpty();
  }

  @Override
  public List<Column> uses() {
    return Stream.concat(Stream.of(condition), unique.stream()).collect(toList());
  }

  @Override
  String describe() {
    return "Check " + condition.name() + (shuffles() ? " unique " + names(unique) : "");
  }
}
