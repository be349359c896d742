package io.howdah.expression;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.tree.Conversion;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Kind;
import io.howdah.type.TypeNames;
import io.howdah.value.PatternSpelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The functions that take values from one row. */
enum Builtin {
  CAST(2, 2, "x as TYPE"),
  COALESCE(1, Integer.MAX_VALUE, "x, y, ..."),
  DATE(1, 2, "x[, pattern]"),
  DAY(1, 1, "x"),
  LENGTH(1, 1, "x"),
  LOWER(1, 1, "x"),
  MONTH(1, 1, "x"),
  NUMBER(1, 2, "x[, ',']"),
  REGEXP_EXTRACT(2, 3, "x, regex[, group]"),
  REGEXP_LIKE(2, 2, "x, regex"),
  REGEXP_REPLACE(3, 3, "x, regex, replacement"),
  REPLACE(3, 3, "x, from, to"),
  ROUND(1, 2, "x[, places]"),
  SUBSTR(2, 3, "x, start[, count]"),
  TEXT(1, 1, "x"),
  TIMESTAMP(1, 2, "x[, pattern]"),
  TRIM(1, 1, "x"),
  TRY_CAST(2, 2, "x as TYPE"),
  UPPER(1, 1, "x"),
  YEAR(1, 1, "x");

  private final int fewestArguments;
  private final int mostArguments;
  private final String usage;

  Builtin(int fewestArguments, int mostArguments, String usage) {
    this.fewestArguments = fewestArguments;
    this.mostArguments = mostArguments;
    this.usage = usage;
  }

  /** The function that a call names, if it exists and takes that many arguments. */
  static Builtin of(Tree call) {
    for (Builtin function : values()) {
      if (function.spelling().equals(call.value())) {
        function.checkArguments(call);
        return function;
      }
    }
    throw unknown(call);
  }

  Expression bind(Tree call, List<Bound> arguments) {
    Bound first = arguments.get(0);
    switch (this) {
      case CAST:
      case TRY_CAST:
        return cast(first, type(call.child(1)));
      case COALESCE:
        DataType type = Types.forChoice(arguments);
        return Expression.of(Op.COALESCE, type, null, Operations.as(type.kind(), arguments));
      case DATE:
        return time(DataType.DATE, arguments);
      case YEAR:
      case MONTH:
      case DAY:
        return first.folded(
            first.as(Kind.DATE).then(Op.DATE_PART, DataType.of(DataType.Name.INT), name()));
      case LENGTH:
        return first.asText().then(Op.LENGTH, DataType.BIGINT, null);
      case LOWER:
        return ofText(Op.LOWER, call, first, emptyList());
      case NUMBER:
        return number(first, arguments.size() == 1 ? "." : point(arguments.get(1)));
      case REGEXP_EXTRACT:
        return Regexes.extract(arguments);
      case REGEXP_LIKE:
        return Regexes.finds(arguments);
      case REGEXP_REPLACE:
        return Regexes.replace(call, arguments);
      case REPLACE:
        return ofText(Op.REPLACE, call, first, Operations.as(Kind.TEXT, arguments.subList(1, 3)));
      case ROUND:
        return Expression.of(Op.ROUND, DataType.NUMBER, null, numbers(arguments, 0))
            .blaming(Bound.source(call));
      case SUBSTR:
        return ofText(Op.SUBSTR, call, first, numbers(arguments, 1));
      case TEXT:
        return first.folded(first.asText().then(Op.RETYPE, DataType.STRING, null));
      case TIMESTAMP:
        return time(DataType.TIMESTAMP, arguments);
      case TRIM:
        return ofText(Op.TRIM, call, first, emptyList());
      case UPPER:
        return ofText(Op.UPPER, call, first, emptyList());
    }
    throw new AssertionError(this);
  }

  private static Expression ofText(Op op, Tree call, Bound subject, List<Expression> others) {
    List<Expression> operands = new ArrayList<>(others);
    operands.add(0, subject.asText());
    return Expression.of(op, Types.ofTextFrom(singletonList(subject)), null, operands)
        .blaming(Bound.source(call));
  }

  private static List<Expression> numbers(List<Bound> arguments, int from) {
    return arguments.stream().skip(from).map(Bound::asBlamedNumber).collect(toList());
  }

  private Expression cast(Bound value, DataType type) {
    value.require(Casts.exists(value.type(), type, Conversion.CAST), type.kind());
    Casts casts = new Casts(Conversion.CAST, this == CAST ? Bound.source(value.tree()) : null);
    return value.folded(casts.convert(value.expression(), type));
  }

  private static DataType type(Tree name) {
    try {
      return TypeNames.parse(name.value());
    } catch (IllegalArgumentException unknown) {
      throw name.wrong(
          String.valueOf(unknown.getMessage()), "write, for example, cast(x as decimal(12,2))");
    }
  }

  private static Expression number(Bound value, String point) {
    return value.folded(
        value.type().isText()
            ? value
                .expression()
                .then(Op.PARSE_NUMBER, DataType.NUMBER, point)
                .blaming(Bound.source(value.tree()))
            : value.asNumber().then(Op.RETYPE, DataType.NUMBER, null));
  }

  private String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  private void checkArguments(Tree call) {
    int count = call.children().size();
    boolean typed = count > 0 && call.child(count - 1).kind() == Tree.Kind.TYPE;
    if (typed != (this == CAST || this == TRY_CAST)) {
      throw call.wrong(
          spelling() + (typed ? " takes no type." : " needs a type."),
          "write " + spelling() + "(" + usage + ")");
    }
    if (typed) {
      DataType unused = type(call.child(count - 1));
    }
    if (count < fewestArguments || count > mostArguments) {
      throw call.wrong(
          spelling() + " cannot take " + count + (count == 1 ? " argument." : " arguments."),
          "write " + spelling() + "(" + usage + ")");
    }
  }

  private static PipelineException unknown(Tree call) {
    if (Aggregate.NAMES.contains(call.value())) {
      return call.wrong(
          call.value()
              + " is an aggregate, which can only be in a group's compute, and not inside another.",
          "compute "
              + call.written()
              + " as a name in a group step, and use that name in a later step");
    }
    List<String> names = Arrays.stream(values()).map(Builtin::spelling).collect(toList());
    return call.wrong(
        "There is no function " + Hints.quote(call.value()) + ".",
        Hints.choices(call.value(), names)
            + "\n  fix: if this is a column's name, write it in double quotes");
  }

  private static String point(Bound argument) {
    String mark = argument.constant("decimal mark");
    if (!mark.equals(",") && !mark.equals(".")) {
      throw argument
          .tree()
          .wrong("The decimal mark cannot be " + Hints.quote(mark) + ".", "write ',' or '.'");
    }
    return mark;
  }

  private static Expression time(DataType type, List<Bound> arguments) {
    Bound value = arguments.get(0);
    // A typed file's date is past needing the pattern that its text had.
    if (arguments.size() == 1 || value.type().isTime()) {
      return value.folded(value.as(type.kind()).then(Op.RETYPE, type, null));
    }
    String pattern = arguments.get(1).constant("pattern");
    try {
      PatternSpelling unused = new PatternSpelling(pattern);
      return value.folded(
          value.asText().then(Op.PARSE_TIME, type, pattern).blaming(Bound.source(value.tree())));
    } catch (IllegalArgumentException wrong) {
      throw arguments
          .get(1)
          .tree()
          .wrong(
              "The pattern "
                  + Hints.quote(pattern)
                  + " cannot be used: "
                  + wrong.getMessage()
                  + ".",
              "write it with java.time's letters, whose case matters: 'dd/MM/yyyy HH:mm:ss'");
    }
  }
}
