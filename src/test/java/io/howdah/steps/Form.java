package io.howdah.steps;

/** How a column compares and is spelt. A {@link Twin} keeps every value as its spelling. */
enum Form {
  TEXT("text", "%s", "%s"),
  /** Text in one place and typed in another, which nothing may compare. */
  MIXED("text", "%s", "%s"),
  // By way of text, so that a double stands for its shortest decimal.
  NUMBER("number", "(%s)::varchar::decimal(38, 6)", "rtrim(rtrim(%s::varchar, '0'), '.')"),
  DATE("date", "(%s)::timestamp", "%s::date::varchar"),
  TIMESTAMP("timestamp", "(%s)::timestamp", "%s::varchar");

  private final String function;
  private final String value;
  private final String spelling;

  Form(String function, String value, String spelling) {
    this.function = function;
    this.value = value;
    this.spelling = spelling;
  }

  /** In DuckDB, what compares as this form does. */
  String value(String sql) {
    return value.formatted(sql);
  }

  /** In DuckDB, the text that Howdah would write. */
  String spelt(String sql) {
    return spelling.formatted(value(sql));
  }

  /** A column, read as this form. */
  Sql of(String column) {
    return new Sql(function + "(" + column + ")", value(column));
  }

  /** A computed column of this form. */
  Sql named(Sql expression, String name) {
    return new Sql(expression.howdah() + " as " + name, spelt(expression.duckDb()) + " as " + name);
  }

  /** The form in which two keys are compared. */
  Form comparedWith(Form other) {
    if (this == other) {
      return this;
    }
    return this == NUMBER || other == NUMBER ? NUMBER : TIMESTAMP;
  }

  /** The form of a column that has the values of both. */
  Form unitedWith(Form other) {
    return this == other || (isTyped() && other.isTyped()) ? comparedWith(other) : MIXED;
  }

  boolean isTyped() {
    return this != TEXT && this != MIXED;
  }
}
