package io.howdah.step;

import io.howdah.logical.JoinKind;
import io.howdah.logical.PlanNode;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;
import java.util.Locale;

/** Matches the rows with those of another table, by equal keys. */
public final class Join extends Step {
  private final Scalar with;
  private final List<Scalar> leftKeys;
  private final List<Scalar> rightKeys;
  private final JoinKind joinKind;
  private final boolean unique;

  Join(Origin origin, Options options) {
    super(StepKind.JOIN, origin, options);
    with = options.one("with");
    Option on = options.required("on");
    leftKeys = on.values();
    rightKeys = on.targets().isEmpty() ? leftKeys : on.targets();
    if (rightKeys.size() != leftKeys.size()) {
      throw options.wrong("on", "must name as many columns on the right as on the left");
    }
    String kind = options.choice("kind", "inner", "inner", "left", "right", "full", "semi", "anti");
    joinKind = JoinKind.valueOf(kind.toUpperCase(Locale.ROOT));
    unique = options.flag("unique", false);
  }

  @Override
  public Scalar with() {
    return with;
  }

  public List<Scalar> leftKeys() {
    return leftKeys;
  }

  public List<Scalar> rightKeys() {
    return rightKeys;
  }

  public JoinKind joinKind() {
    return joinKind;
  }

  /** Whether a key that the right side repeats fails the run. */
  public boolean unique() {
    return unique;
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    return new JoinBinder(this, inputs).bind();
  }
}
