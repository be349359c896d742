package io.howdah.step;

import static java.util.Collections.emptyList;

import io.howdah.error.Hints;
import io.howdah.expression.Syntax;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One step after a chain's {@code from}: checked as far as it can be without seeing data. */
public abstract class Step {
  private final StepKind kind;
  private final Origin origin;
  private final Options options;

  Step(StepKind kind, Origin origin, Options options) {
    options.allowOnly(kind.keys());
    this.kind = kind;
    this.origin = origin;
    this.options = options;
  }

  public final StepKind kind() {
    return kind;
  }

  public final Origin origin() {
    return origin;
  }

  /** The options as given: reading them again gives an equal step. */
  public final Options options() {
    return options;
  }

  /** Whether it needs to see rows together, rather than one at a time. */
  public boolean shuffles() {
    return true;
  }

  /** How many stages it takes, whatever the data. */
  public int rounds() {
    return 1;
  }

  /** Fails the run if the step may not give this many rows. */
  public void checkRows(long rows) {}

  /** The expressions in it. */
  public List<Scalar> expressions() {
    return emptyList();
  }

  /** Names the step in a message, as in {@code step clean.2 (filter, pipeline.yaml:8)}. */
  @Override
  public final String toString() {
    String place = origin.place().brief().toString();
    return "step " + origin.id() + " (" + kind + (place.isEmpty() ? "" : ", " + place) + ")";
  }

  /** The names under a key, which must all differ. */
  final List<Scalar> columnNames(String key) {
    List<Scalar> names = options.listOrEmpty(key);
    Set<String> seen = new HashSet<>();
    for (Scalar name : names) {
      if (!seen.add(Column.fold(name.text()))) {
        throw options.wrong(key, "names " + Hints.quote(name.text()) + " twice. Keep one");
      }
    }
    return names;
  }

  final List<Scalar> order(String key) {
    List<Scalar> order = options.listOrEmpty(key);
    order.forEach(Syntax::checkOrder);
    return order;
  }
}
