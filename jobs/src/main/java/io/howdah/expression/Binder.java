package io.howdah.expression;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.error.PipelineException;
import io.howdah.expression.syntax.Item;
import io.howdah.expression.syntax.Phrase;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.syntax.Tree.Kind;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Schema;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Resolves expressions against a table's columns and the run's parameters, so that every mistake of
 * name or type is a {@link PipelineException} before any row is read. What it returns reuses its
 * buffers, and is for one thread.
 */
public final class Binder {
  private final Schema schema;
  private final Scope scope;

  public Binder(Schema schema, Map<String, String> parameters) {
    this.schema = schema;
    this.scope = new Scope(schema, parameters);
  }

  public Condition condition(Scalar condition) {
    return bind(new Phrase(condition), condition.text()).asCondition();
  }

  /** Binds {@code col} or {@code EXPR as name}. */
  public Selection selection(Scalar selection) {
    Phrase phrase = new Phrase(selection);
    Item item = Item.named(selection.text());
    boolean wholeName = isColumn(selection.text());
    Bound value = bind(phrase, wholeName ? selection.text() : item.body());
    if (value.tree().kind() != Kind.COLUMN) {
      Column computed =
          new Column(Syntax.name(phrase, item), value.type(), StoredTypes.of(value, schema));
      return new Selection(computed, value.term(), -1);
    }
    int source = ((Field) value.term()).position();
    String name =
        wholeName || item.ending() == null ? value.tree().value() : Syntax.name(phrase, item);
    return new Selection(schema.column(source).named(name), value.term(), source);
  }

  /** Binds a list of {@code EXPR [asc|desc]}. */
  public Ordering ordering(List<Scalar> order) {
    return new Ordering(order.stream().map(this::part).collect(toList()));
  }

  /** Binds {@code AGG as name}. */
  public Aggregate aggregate(Scalar aggregate) {
    Phrase phrase = new Phrase(aggregate);
    Item item = Item.named(aggregate.text());
    Tree call = Syntax.parseAggregate(phrase, item.body());
    String name = Syntax.name(phrase, item);
    Tree argument = call.child(0);
    switch (argument.kind()) {
      case STAR:
        return Aggregates.countRows(name);
      case DISTINCT:
        return Aggregates.countDistinct(name, bind(argument.child(0)));
      default:
        Bound value = bind(argument);
        return Aggregates.of(call.value(), name, value, StoredTypes.of(value, schema));
    }
  }

  /** The columns that everything bound so far reads, as a set that the caller may change. */
  public BitSet columnsUsed() {
    return scope.columnsUsed();
  }

  private Ordering.Part part(Scalar order) {
    Item item = Item.directed(order.text());
    boolean wholeName = isColumn(order.text());
    Bound value = bind(new Phrase(order), wholeName ? order.text() : item.body());
    if (value.term().isConstant()) {
      throw value
          .tree()
          .wrong(
              "This is the same for every row, so it orders nothing.",
              "name a column, as in number(amount) desc");
    }
    Term term = value.as(Types.forOrdering(singletonList(value)));
    return !wholeName && "desc".equals(item.ending())
        ? Ordering.Part.descending(term)
        : Ordering.Part.ascending(term);
  }

  private boolean isColumn(String text) {
    return schema.find(text) >= 0;
  }

  private Bound bind(Phrase phrase, String body) {
    if (isColumn(body)) {
      return bind(Tree.column(phrase, body));
    }
    try {
      return bind(Syntax.parse(phrase, body));
    } catch (PipelineException mistake) {
      throw scope.resemblesOddName(body) ? scope.unknownColumn(Tree.column(phrase, body)) : mistake;
    }
  }

  private Bound bind(Tree tree) {
    List<Bound> operands = new ArrayList<>(tree.children().size());
    for (Tree child : tree.children()) {
      operands.add(bind(child));
    }
    return new Bound(tree, term(tree, operands));
  }

  private Term term(Tree tree, List<Bound> operands) {
    switch (tree.kind()) {
      case COLUMN:
        return scope.column(tree);
      case PARAMETER:
        return scope.parameter(tree);
      case TEXT:
        return Constants.text(tree.value(), Type.UNTYPED);
      case NUMBER:
        return new Bound(tree, Constants.text(tree.value(), Type.UNTYPED)).asNumber();
      case BOOLEAN:
        return Constants.text(tree.value(), Type.BOOLEAN);
      case NULL:
        return Constants.text(null, Type.UNTYPED);
      case OR:
        return new Logic.Chain(operands, Truth.TRUE);
      case AND:
        return new Logic.Chain(operands, Truth.FALSE);
      case NOT:
        return new Logic.Not(operands.get(0).asCondition());
      case COMPARISON:
        return Comparisons.compare(tree.value(), operands);
      case IN:
        return Comparisons.in(operands);
      case BETWEEN:
        return Comparisons.between(operands);
      case LIKE:
        return new Like(operands);
      case IS_NULL:
        return new Logic.IsNull(operands.get(0).term());
      case CONCATENATION:
        return new TextFunctions.Concatenation(tree, operands);
      case ARITHMETIC:
        return new Arithmetic.Chain(tree, operands);
      case SIGN:
        return signed(tree.value(), operands.get(0));
      case CALL:
        return Builtin.of(tree).bind(tree, operands);
      case CASE:
        return Choices.byCondition(operands);
      case CASE_OF:
        return Choices.byValue(operands.get(0), operands.subList(1, operands.size()));
      default:
        throw new IllegalStateException(tree.kind() + " is not a value");
    }
  }

  private static Term signed(String sign, Bound operand) {
    NumberTerm number = operand.asNumber();
    return sign.equals("+") ? number : operand.foldIfConstant(new Arithmetic.Negation(number));
  }
}
