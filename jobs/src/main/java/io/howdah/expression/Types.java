package io.howdah.expression;

import io.howdah.error.PipelineException;
import io.howdah.expression.syntax.Tree;
import io.howdah.row.Type;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The rules that decide as what type several values are read when they meet. */
final class Types {
  private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final Pattern ISO_TIMESTAMP =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d[-+:.\\dZ]*");

  private Types() {}

  /** The type in which the values are equal or not. Text yields to any other type. */
  static Type forEquality(List<Bound> values) {
    Type common = Type.UNTYPED;
    for (Bound value : values) {
      common = meet(common, value.type(), value.tree());
    }
    if (common == Type.DATE
        && values.stream().anyMatch(value -> literalType(value) == Type.TIMESTAMP)) {
      return Type.TIMESTAMP;
    }
    return common;
  }

  /** The type in which the values are ordered, which is never untyped text. */
  static Type forOrdering(List<Bound> values) {
    Type common = forEquality(values);
    if (common == Type.UNTYPED) {
      for (Bound value : values) {
        common = meet(common, literalType(value), value.tree());
      }
    }
    if (common == Type.UNTYPED) {
      throw unordered(
          values.stream()
              .filter(value -> !value.term().isConstant())
              .findFirst()
              .orElse(values.get(0))
              .tree());
    }
    return common;
  }

  /**
   * The type of a value that is one of several. Where one is declared text, or is a word such as
   * {@code 'none'} among numbers, each is taken as it is spelt.
   */
  static Type forChoice(List<Bound> results) {
    if (results.stream().anyMatch(result -> result.type() == Type.TEXT)) {
      return Type.TEXT;
    }
    Type common = forEquality(results);
    return results.stream().allMatch(result -> canBe(result, common)) ? common : Type.UNTYPED;
  }

  /** Text made from declared text is declared text. */
  static Type ofTextFrom(List<Bound> sources) {
    return sources.stream().anyMatch(source -> source.type() == Type.TEXT)
        ? Type.TEXT
        : Type.UNTYPED;
  }

  static boolean isTime(Type type) {
    return type == Type.DATE || type == Type.TIMESTAMP;
  }

  static String describe(Type type) {
    return type == Type.UNTYPED || type == Type.TEXT
        ? "text"
        : "a " + type.name().toLowerCase(Locale.ROOT);
  }

  private static Type meet(Type earlier, Type next, Tree place) {
    if (earlier == next || next == Type.UNTYPED) {
      return earlier;
    }
    if (earlier == Type.UNTYPED || earlier == Type.TEXT) {
      return next;
    }
    if (next == Type.TEXT) {
      return earlier;
    }
    if (isTime(earlier) && isTime(next)) {
      return Type.TIMESTAMP;
    }
    throw place.wrong(
        place.written() + " is " + describe(next) + ", but meets " + describe(earlier) + ".",
        "give both one type with number(), date() or text(); a date goes in single quotes: '2014-01-02'");
  }

  private static Type literalType(Bound value) {
    if (value.tree().kind() != Tree.Kind.TEXT) {
      return Type.UNTYPED;
    }
    String text = value.tree().value();
    if (ISO_DATE.matcher(text).matches()) {
      return Type.DATE;
    }
    return ISO_TIMESTAMP.matcher(text).matches() ? Type.TIMESTAMP : Type.UNTYPED;
  }

  private static boolean canBe(Bound result, Type type) {
    try {
      result.as(type);
      return true;
    } catch (PipelineException unreadableConstant) {
      return false;
    }
  }

  private static PipelineException unordered(Tree tree) {
    String written = tree.written();
    String value = tree.kind() == Tree.Kind.COLUMN ? Syntax.spell(tree.value()) : written;
    return tree.wrong(
        written + " is untyped text, which has no order: as text, '9' > '10'.",
        "say how it orders: number("
            + value
            + "), date("
            + value
            + "), timestamp("
            + value
            + ") or text("
            + value
            + ")");
  }
}
