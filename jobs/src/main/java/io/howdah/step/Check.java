package io.howdah.step;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.error.RunException;
import io.howdah.expression.Syntax;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes rows through, and fails the run unless all that it states is true. */
public final class Check extends Step {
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

  public @Nullable Scalar each() {
    return each;
  }

  public List<Scalar> unique() {
    return unique;
  }

  @Override
  public void checkRows(long rows) {
    if (rows < minRows) {
      throw failure("min-rows is " + minRows + ", but there are " + rows);
    }
  }

  public RunException failure(String finding) {
    return new RunException(
        this + " failed: " + finding + ".\n  fix: correct the data, or change the check");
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
