package io.howdah.step;

import static java.util.Objects.requireNonNull;

import io.howdah.logical.Binding;
import io.howdah.logical.Feed;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.type.Column;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a step is bound to in one stage. */
public final class StepInputs {
  final Binding binding;

  /** Counts from 1. */
  final int round;

  private final PlanNode left;
  private final Function<List<Column>, PlanNode> right;
  private final @Nullable PlanNode previous;

  /**
   * Describes the inputs.
   *
   * @param right gives the table that the step names, or an empty one of the given columns if that
   *     has no files to show its own
   * @param previous the rows of the step's round before this one
   */
  public StepInputs(
      Binding binding,
      PlanNode left,
      Function<List<Column>, PlanNode> right,
      int round,
      @Nullable PlanNode previous) {
    this.binding = binding;
    this.left = left;
    this.right = right;
    this.round = round;
    this.previous = previous;
  }

  InputBuilder left() {
    return binding.input(Feed.LEFT, left);
  }

  /** With no columns to stand in, a table that has no files is refused. */
  InputBuilder right(List<Column> ifUnknown) {
    return binding.input(Feed.RIGHT, right.apply(ifUnknown));
  }

  NodeInput previous() {
    return binding.input(Feed.PREVIOUS, requireNonNull(previous)).build();
  }
}
