package io.howdah.expression;

import io.howdah.error.BadValueException;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import org.jspecify.annotations.Nullable;

/** Terms whose value is the same for every row. */
final class Constants {
  private static final Row NO_ROW = new Row(0);

  private Constants() {}

  static Term text(@Nullable String value, Type type) {
    return new OfText(value == null ? null : Span.of(value), type);
  }

  /** The value of a term that reads no column. */
  static @Nullable Span valueOf(Term term) {
    return term.text(NO_ROW);
  }

  /** Evaluates a term that reads no column, once. A bad value is then the pipeline's mistake. */
  static Term fold(Term term, Tree tree) {
    try {
      return term instanceof NumberTerm
          ? new OfNumber(((NumberTerm) term).number(NO_ROW))
          : new OfText(valueOf(term), term.type());
    } catch (BadValueException bad) {
      throw tree.wrong(bad.problem(), "correct the value");
    }
  }

  /** The text of an argument that must be known before the run, such as a pattern. */
  static String required(Bound argument, String what) {
    Span value = argument.term().isConstant() ? valueOf(argument.term()) : null;
    if (value == null) {
      throw argument
          .tree()
          .wrong(
              "The " + what + " must be the same for every row.",
              "write it as 'text' in single quotes, or as a :parameter");
    }
    return value.toString();
  }

  private static final class OfText extends Term {
    private final @Nullable Span value;

    OfText(@Nullable Span value, Type type) {
      super(type);
      this.value = value;
    }

    @Override
    @Nullable Span text(Row row) {
      return value;
    }

    @Override
    boolean isConstant() {
      return true;
    }
  }

  private static final class OfNumber extends NumberTerm {
    private final @Nullable Decimal value;

    OfNumber(@Nullable Decimal value) {
      this.value = value;
    }

    @Override
    @Nullable Decimal number(Row row) {
      return value;
    }

    @Override
    boolean isConstant() {
      return true;
    }
  }
}
