package io.howdah.step;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.expression.Syntax;
import io.howdah.expression.tree.Expression;
import io.howdah.logical.CheckNode;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StepLabel;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes rows through, and fails the run unless all that it states is true. */
public final class Check extends Step {
  static final Declaration DECLARATION =
      new Declaration(
          Check::new,
          "Fail the run unless this holds.",
          OptionSpec.value("each", "EXPR", "A condition on every row"),
          OptionSpec.list("unique", "COLS", "Columns that no two rows share"),
          OptionSpec.number("min-rows", 0, "The fewest rows"));

  private final @Nullable Scalar each;
  private final List<Scalar> unique;
  private final long minRows;

  Check(Origin origin, Options options) {
    super(StepKind.CHECK, origin, options);
    if (options.all().isEmpty()) {
      throw options.wrong(Options.MAIN, "needs one of each, unique and min-rows");
    }
    each = options.oneOrNull("each");
    unique = columnNames("unique");
    minRows = options.number("min-rows", 0, 0, Long.MAX_VALUE);
    if (each != null) {
      Syntax.checkCondition(each);
    }
  }

  @Override
  public StepLabel label() {
    return label(minRows, Long.MAX_VALUE);
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    Expression condition =
        each == null ? Expression.literal("1", DataType.BOOLEAN) : input.binder().condition(each);
    return new CheckNode(label(), input, condition, String.valueOf(each), input.keys(unique));
  }

  @Override
  public boolean shuffles() {
    return !unique.isEmpty();
  }

  @Override
  public List<Scalar> expressions() {
    return each == null ? emptyList() : singletonList(each);
  }
}
