package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.batch.Batch;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.type.DataType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an aggregate is given, and the type of what it gives. */
class AggregateTest {
  private static final List<List<String>> VALUES =
      Example.column("9", "10.0", "10", null, "-0.50", "-.5", "999999999999999999", "1e-20", null);

  private final Example typed =
      Example.with("x", null)
          .and("id", DataType.BIGINT, null)
          .and("price", DataType.decimal(9, 2), null)
          .and("ratio", DataType.FLOAT, null)
          .and("code", DataType.MIXED, null);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count(*) | COUNT | bigint",
        "count(x) | COUNT | bigint",
        "count(distinct x) | COUNT_DISTINCT | bigint",
        "sum(x) | SUM | number",
        "sum(id) | SUM | bigint",
        "sum(price) | SUM | decimal(38,2)",
        "sum(ratio) | SUM | rounded",
        "avg(x) | AVG | rounded",
        "min(number(x)) | MIN | number",
        "min(text(x)) | MIN | string",
        "max(price) | MAX | decimal(9,2)",
        "max(ratio) | MAX | float",
        "max(date(x)) | MAX | date",
        "max(x > 10) | MAX | boolean"
      })
  void hasAFunctionAndAType(String call, Aggregate.Function function, String type) {
    Aggregate aggregate = typed.aggregate(call);

    assertThat(aggregate.function).isEqualTo(function);
    assertThat(aggregate.type).hasToString(type);
  }

  @ParameterizedTest
  @CsvSource({"count(*), 9", "count(x), 7"})
  void aCountIsOfTheArgumentsThatAreNotNull(String call, int expected) {
    Example example = Example.with("x", null);
    assertThat(example.evaluate(example.aggregate(call).argument, VALUES))
        .filteredOn(Objects::nonNull)
        .hasSize(expected);
  }

  @Test
  void aSumOfWhatIsNoNumberIsABadValue() {
    Example example = Example.with("x", "many");
    assertThatThrownBy(() -> example.evaluate(example.aggregate("sum(x)").argument))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("column x: 'many'");
  }

  @ParameterizedTest
  @CsvSource({"count(distinct x), 7", "count(distinct number(x)), 5"})
  void aDistinctCountTellsValuesApartByTheirType(String call, int expected) {
    assertThat(distinctKeys(Example.with("x", null), call, VALUES)).hasSize(expected);
  }

  @Test
  void aDistinctCountTakesEveryValueOfATypedFile() {
    Example doubles = new Example().and("x", DataType.DOUBLE, null);
    assertThat(
            distinctKeys(
                doubles, "count(distinct x)", Example.column("1.0", "1", "NaN", "NaN", "Infinity")))
        .hasSize(3);
  }

  @Test
  void aColumnThatIsTextOnlyInSomeFilesHasNoDistinctCount() {
    assertThatThrownBy(() -> typed.aggregate("count(distinct code)"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("types: {code: TYPE}", "cast(code as TYPE)");
  }

  private static Set<String> distinctKeys(Example example, String call, List<List<String>> rows) {
    Batch batch = example.batch(rows);
    Vector values =
        example.kernel(example.aggregate(call).argument, rows.size()).evaluate(batch, batch.rows());
    assertThat(batch.bad().count()).isZero();
    Set<String> keys = new HashSet<>();
    for (int row = 0; row < rows.size(); row++) {
      if (!values.isNull(row)) {
        ByteSink key = new ByteSink();
        values.packKey(row, key);
        keys.add(Arrays.toString(key.toArray()));
      }
    }
    return keys;
  }
}
