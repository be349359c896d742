package io.howdah.expression;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.PatternSpelling;
import io.howdah.row.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The functions that take values from one row. */
enum Builtin {
  COALESCE(1, Integer.MAX_VALUE, "x, y, ..."),
  DATE(1, 2, "x[, pattern]"),
  LENGTH(1, 1, "x"),
  LOWER(1, 1, "x"),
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
  UPPER(1, 1, "x");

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

  Term bind(Tree call, List<Bound> arguments) {
    Bound first = arguments.get(0);
    switch (this) {
      case COALESCE:
        return Choices.coalesce(arguments);
      case DATE:
        return time(Type.DATE, arguments);
      case LENGTH:
        return new TextFunctions.Length(first.term());
      case LOWER:
        return TextFunctions.LetterCase.lower(call, arguments);
      case NUMBER:
        return arguments.size() == 1 ? first.asNumber() : first.asNumber(point(arguments.get(1)));
      case REGEXP_EXTRACT:
        return new Regexes.Extract(arguments);
      case REGEXP_LIKE:
        return new Regexes.Finds(arguments);
      case REGEXP_REPLACE:
        return new Regexes.Replace(call, arguments);
      case REPLACE:
        return new TextFunctions.Replace(call, arguments);
      case ROUND:
        return new Arithmetic.Round(call, arguments);
      case SUBSTR:
        return new TextFunctions.Substring(call, arguments);
      case TEXT:
        return first.foldIfConstant(new TextFunctions.Declared(first.term()));
      case TIMESTAMP:
        return time(Type.TIMESTAMP, arguments);
      case TRIM:
        return new TextFunctions.Trim(first);
      case UPPER:
        return TextFunctions.LetterCase.upper(call, arguments);
    }
    throw new AssertionError(this);
  }

  private String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  private void checkArguments(Tree call) {
    int count = call.children().size();
    if (count < fewestArguments || count > mostArguments) {
      throw call.wrong(
          spelling() + " cannot take " + count + (count == 1 ? " argument." : " arguments."),
          "write " + spelling() + "(" + usage + ")");
    }
  }

  private static PipelineException unknown(Tree call) {
    if (Aggregates.NAMES.contains(call.value())) {
      return call.wrong(
          call.value() + " is an aggregate, which can only be a whole item of a group's compute.",
          "compute "
              + call.written()
              + " as a name in a group step, and use that name in a later step");
    }
    List<String> names = Arrays.stream(values()).map(Builtin::spelling).collect(toList());
    return call.wrong(
        "There is no function " + Hints.quote(call.value()) + ".",
        Hints.choices(call.value(), names));
  }

  private static char point(Bound argument) {
    String mark = Constants.required(argument, "decimal mark");
    if (!mark.equals(",") && !mark.equals(".")) {
      throw argument
          .tree()
          .wrong("The decimal mark cannot be " + Hints.quote(mark) + ".", "write ',' or '.'");
    }
    return mark.charAt(0);
  }

  private static Term time(Type type, List<Bound> arguments) {
    Bound value = arguments.get(0);
    // A typed file's date is past needing the pattern that its text had.
    if (arguments.size() == 1 || Types.isTime(value.type())) {
      return value.as(type);
    }
    String pattern = Constants.required(arguments.get(1), "pattern");
    try {
      return value.asTime(type, new PatternSpelling(pattern));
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
