package io.howdah.expression;

import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One row under a schema, for evaluating expressions in tests. */
final class Example {
  private final List<Column> columns = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private final Map<String, String> parameters = new HashMap<>();

  static Example with(String name, String value) {
    return new Example().and(name, value);
  }

  Example and(String name, String value) {
    return and(new Column(name, Type.UNTYPED), value);
  }

  Example and(String name, Type type, String value) {
    return and(new Column(name, type), value);
  }

  Example and(Column column, String value) {
    columns.add(column);
    values.add(value);
    return this;
  }

  Example parameter(String name, String value) {
    parameters.put(name, value);
    return this;
  }

  Binder binder() {
    return new Binder(new Schema(columns), parameters);
  }

  Selection select(String item) {
    return binder().selection(Scalar.of(item));
  }

  String value(String expression) {
    return evaluate(select(expression + " as result"), row());
  }

  Truth test(String condition) {
    return binder().condition(Scalar.of(condition)).test(row());
  }

  Row row() {
    return Row.of(values.toArray(String[]::new));
  }

  static String evaluate(Selection selection, Row in) {
    Row out = new Row(1);
    selection.evaluate(in, out, 0);
    return out.text(0);
  }

  static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
