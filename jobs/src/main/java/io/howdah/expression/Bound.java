package io.howdah.expression;

import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.CommonSpellings;
import io.howdah.expression.value.MomentReader;
import io.howdah.row.Type;

/** A term with the tree that it came from, which can be read as another type or blamed. */
final class Bound {
  private final Tree tree;
  private final Term term;

  Bound(Tree tree, Term term) {
    this.tree = tree;
    this.term = term;
  }

  Tree tree() {
    return tree;
  }

  Term term() {
    return term;
  }

  Type type() {
    return term.type();
  }

  /** The value in the type's one spelling, so that equal values have equal text. */
  Term as(Type type) {
    switch (type) {
      case NUMBER:
        return asNumber();
      case DATE:
      case TIMESTAMP:
        return asTime(type);
      case BOOLEAN:
        return asBoolean();
      default:
        return term;
    }
  }

  NumberTerm asNumber() {
    return term instanceof NumberTerm ? (NumberTerm) term : asNumber('.');
  }

  NumberTerm asNumber(char point) {
    require(isText() || type() == Type.NUMBER, Type.NUMBER);
    char mark = type() == Type.NUMBER ? '.' : point;
    return (NumberTerm) foldIfConstant(new Readings.AsNumber(term, mark, tree));
  }

  Term asTime(Type type, MomentReader reader) {
    return foldIfConstant(new Readings.AsTime(term, type, reader, tree));
  }

  TruthTerm asCondition() {
    if (type() != Type.BOOLEAN && tree.kind() != Tree.Kind.NULL) {
      throw tree.wrong(
          "A condition is needed here, but "
              + tree.written()
              + " is "
              + Types.describe(type())
              + ".",
          "compare it with something, or write " + tree.written() + " is not null");
    }
    return asBoolean();
  }

  /** Folds a term that was made from this one alone, if this one is a constant. */
  Term foldIfConstant(Term derived) {
    return term.isConstant() ? Constants.fold(derived, tree) : derived;
  }

  private Term asTime(Type type) {
    if (term instanceof Readings.AsTime && type() == type) {
      return term;
    }
    require(isText() || Types.isTime(type()), type);
    return asTime(type, new CommonSpellings());
  }

  private TruthTerm asBoolean() {
    if (term instanceof TruthTerm) {
      return (TruthTerm) term;
    }
    TruthTerm read = new Readings.AsBoolean(term, tree);
    return term.isConstant() ? new Readings.AsBoolean(Constants.fold(read, tree), tree) : read;
  }

  private boolean isText() {
    return type() == Type.UNTYPED || type() == Type.TEXT;
  }

  private void require(boolean readable, Type wanted) {
    if (!readable) {
      throw tree.wrong(
          tree.written()
              + " is "
              + Types.describe(type())
              + ", where "
              + Types.describe(wanted)
              + " is needed.",
          "to read its spelling as one, write text(" + tree.written() + ")");
    }
  }
}
