package io.howdah.step;

import static java.util.Collections.singletonList;

import io.howdah.expression.Binder;
import io.howdah.expression.Syntax;
import io.howdah.expression.syntax.Item;
import io.howdah.logical.ExplodeNode;
import io.howdah.logical.InputBuilder;
import io.howdah.logical.PlanNode;
import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.util.List;

/** Gives a row for each item of a list. */
public final class Explode extends Step {
  static final Declaration DECLARATION =
      new Declaration(
              Explode::new,
              "Add a column, with a row for each item of a list.",
              OptionSpec.value("list", "ITEM", "The list, as in split(tags, ';') as tag")
                  .standingAlone()
                  .required())
          .asCommand("--list \"split(tags, ';') as tag\" posts.csv out/tags");

  private final Scalar item;

  Explode(Origin origin, Options options) {
    super(StepKind.EXPLODE, origin, options);
    item = options.one(Options.MAIN);
    if (Item.named(item.text()).ending() == null) {
      throw options.wrong(
          Options.MAIN, "needs a name for the column of items. End it with as NAME");
    }
    Syntax.checkSelection(item);
  }

  @Override
  public boolean shuffles() {
    return false;
  }

  @Override
  public List<Scalar> expressions() {
    return singletonList(item);
  }

  @Override
  public PlanNode bind(StepInputs inputs) {
    InputBuilder input = inputs.left();
    Binder.Named bound = input.binder().selection(item);
    if (!bound.value.type().isText()) {
      throw item.wrong(
          "explode takes a list, but this has the type "
              + bound.value.type()
              + ".\n  fix: give it a column of JSON lists, or make one with split(x, ';')");
    }
    Column list = input.compute(bound.value);
    Column items = inputs.binding.newColumn(bound.name, DataType.UNTYPED);
    Columns columns = Columns.startingWith(this, input.schema());
    columns.add(items, Columns.RENAME_NEW);
    return new ExplodeNode(label(), input.build(), columns.list(), list, items);
  }
}
