package io.howdah.step;

import static java.util.stream.Collectors.toList;

import io.howdah.expression.Syntax;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** Chooses, renames and computes columns. */
public final class Select extends Step {
  private final List<Scalar> items;

  Select(Origin origin, Options options) {
    super(StepKind.SELECT, origin, options);
    items = options.list(Options.MAIN);
    expressions().forEach(Syntax::checkSelection);
  }

  public static boolean isEveryColumn(Scalar item) {
    return item.text().trim().equals("*");
  }

  public List<Scalar> items() {
    return items;
  }

  @Override
  public boolean shuffles() {
    return false;
  }

  @Override
  public List<Scalar> expressions() {
    return items.stream().filter(item -> !isEveryColumn(item)).collect(toList());
  }
}
