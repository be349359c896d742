package io.howdah.step;

import io.howdah.logical.ComponentsNode;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.type.Column;
import java.util.List;

/** Gives each node with the least one that it is connected to. */
public final class Components extends GraphStep {
  static final Declaration DECLARATION =
      new Declaration(
              Components::new,
              "Give each node with the least one that it is connected to.",
              FROM,
              TO,
              OptionSpec.two("as", "The names of a node and of its component").required())
          .asCommand("--from child --to parent --as person,family family.csv out/families");

  Components(Origin origin, Options options) {
    super(StepKind.COMPONENTS, origin, options, "a node and its component");
  }

  @Override
  public boolean iterates() {
    return true;
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    List<Column> edge = edge(input);
    return new ComponentsNode(label(), input.build(), edge, pair(edge, inputs.binding));
  }
}
