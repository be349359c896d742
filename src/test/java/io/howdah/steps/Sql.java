package io.howdah.steps;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** A piece of a step as a pipeline says it, and as DuckDB does. */
record Sql(String howdah, String duckDb) {
  /** In DuckDB, {@code number} and {@code text} become casts. */
  static Sql of(String howdah) {
    return new Sql(
        howdah,
        howdah
            .replaceAll("number\\((\\w+)\\)", "$1::decimal(18, 2)")
            .replaceAll("text\\((\\w+)\\)", "$1"));
  }

  /** It within a larger piece, which both say alike. */
  Sql in(String format) {
    return new Sql(format.formatted(howdah), format.formatted(duckDb));
  }

  /** A call of a window function, over one of the windows that {@link TwinTable#over} names. */
  Sql over(String window) {
    return new Sql(howdah, duckDb + " over " + window);
  }

  static List<Sql> all(String... items) {
    return Stream.of(items).map(Sql::of).toList();
  }

  static String yaml(List<Sql> items) {
    return items.stream().map(item -> '"' + item.howdah + '"').toList().toString();
  }

  static List<String> duckDb(List<Sql> items) {
    return items.stream().map(item -> item.duckDb).toList();
  }

  /** The pattern once for each item, which stands in for {@code $}. */
  static String each(List<String> items, String pattern, String separator) {
    return items.stream().map(item -> pattern.replace("$", item)).collect(joining(separator));
  }
}
