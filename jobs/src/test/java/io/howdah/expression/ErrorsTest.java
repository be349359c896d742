package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import io.howdah.expression.tree.Expression;
import io.howdah.option.Scalar;
import io.howdah.type.DataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
  private final Example example =
      Example.with("a", "9")
          .and("b", "0")
          .and("qty", "many")
          .and("comma", "1,5")
          .and("unit price", "1")
          .and("ratio", DataType.DOUBLE, "NaN")
          .parameter("country", "DE");

  @Test
  void pointsAtThePlace() {
    Scalar condition = new Scalar("a = '😀' and\nqtty > 1", new Place("pipeline.yaml", 7, 15));

    assertThatThrownBy(() -> example.binder().condition(condition))
        .hasMessageStartingWith(
            "pipeline.yaml:7:15: There is no column 'qtty'. Did you mean 'qty'?")
        .hasMessageContaining("\n    a = '😀' and qtty > 1\n                ^\n  fix: ");
  }

  @Test
  void showsOnlyTheNeighbourhoodOfAPlaceInALongExpression() {
    String padding = "a = 1 or ".repeat(1000);

    assertThatThrownBy(() -> example.test(padding + "a == 1 or " + padding + "true"))
        .satisfies(error -> assertThat(error.getMessage()).contains("a == 1").hasSizeLessThan(400));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a < b",
        "a < :country",
        "a > '9'",
        "trim(a) >= b",
        "a between b and qty",
        "'x' > a"
      })
  void untypedTextHasNoOrder(String condition) {
    assertThatThrownBy(() -> example.binder().condition(Scalar.of(condition)))
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("has no order", "number(", "date(", "text(");
  }

  @Test
  void untypedTextCannotBeSortedOrHaveAMaximum() {
    assertThatThrownBy(() -> example.binder().order(Scalar.of("unit price desc")))
        .hasMessageContaining("number(\"unit price\")");
    assertThatThrownBy(() -> example.aggregate("max(a)")).hasMessageContaining("number(a)");
  }

  @Test
  void aPositionIsNoOrder() {
    assertThatThrownBy(() -> example.binder().order(Scalar.of("1")))
        .hasMessageContaining("orders nothing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      a = "test" => if this is text, write 'test'
      a = country => write :country
      a = :contry => Did you mean 'country'?
      unit pric => Did you mean 'unit price'?
      unit > 1 => "unit price"
      a => A condition is needed here
      a + 1 or true => a + 1 is a number
      number(a) > :country => parameter country: 'DE' is not a number
      a in (1, 'x') => 'x' is not a number
      a < '2014-02-30' => '2014-02-30' is not a date
      date(a) > 2014-01-02 => a date goes in single quotes
      date(a) + 1 > 2 => date(a) is a date, where a number is needed
      number(a, ';') > 1 => write ',' or '.'
      a like 'x' escape '%' => The escape must be one ASCII character
      a is distinct from '' => would miss empty fields
      lpad(a) = 'x' => write lpad(x, length[, pad])
      lpad(a, 1.5) = 'x' => '1.5' is not a whole number
      greatest(a, b) = 'x' => has no order
      if(a, 1, 2) = 1 => A condition is needed here
      split(a, ',')[0] = 'x' => write split_part(x, ',', 1)
      sha2(a, 1) = 'x' => write 224 or 256
      parse_url(a, 'host') = 'x' => or HOST or
      get_json_object(a, '$.a[b]') = 'x' => '[b]' starts with no step
      date_trunc('decade', a) is null => write one of year, quarter
      date_format(a, 'YYYY') = 'x' => the year is yyyy
      from_utc_timestamp(a, 'PST') is null => 'America/Los_Angeles'
      unix_timestamp() > 1 => cannot take 0 arguments
      datedif(a, b) > 1 => Did you mean 'datediff'?
      whatever(a) > 1 => url_decode, year
      SUBSTRING(a, 1) = 'x' => write substr(
      a < current_date() => pass the time as a parameter
      regexp_like(a, b) => must be the same for every row
      regexp_like(a, '(x)\\1') => no back references
      regexp_extract(a, '(x)', 2) = 'x' => no such group
      regexp_replace(a, 'x', '$1') = 'x' => no such group
      """)
  void aMistakeIsFoundBeforeAnyRow(String condition, String message) {
    assertThatThrownBy(() -> example.binder().condition(Scalar.of(condition)))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aComputedColumnNeedsAName() {
    assertThatThrownBy(() -> example.select("lower(a)")).hasMessageContaining("as NAME");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      qty > 1 => column qty: 'many' is not a number
      null + qty > 1 => column qty: 'many' is not a number
      upper(qty) > 1 => upper(qty): 'MANY' is not a number
      comma > 1 => number(comma, ',')
      number(a || '.5', ',') > 1 => '9.5' is not a number
      ratio > 1 => column ratio: 'NaN' is not a number
      a / b > 1 => column b: '0' makes a division by zero in a / b
      substr(qty, a / 2) = 'x' => a / 2: '4.5' is not a whole number
      a % b > 1 => column b: '0' makes a division by zero in a % b
      split_part(qty, 'a', b) = 'x' => '0' is no part's number
      url_decode(a || '%') = 'x' => '9%' has a % without two
      parse_url(a || ' ', 'HOST') = 'x' => '9 ' is not a URL
      date_add('9999-12-31', a) is null => date_add('9999-12-31', a): the result is outside the years
      to_utc_timestamp('2024-01-01', qty) is null => 'many' cannot be used: there is no such zone
      lpad(a, 1e10, a) = 'x' => longer than the limit of 16 MiB
      levenshtein(lpad(a, 10001), a) > 1 => longer than the limit of 10000 characters
      qty = true => column qty: 'many' is not true or false
      """)
  void aBadValueIsNamedWithItsColumn(String text, String message) {
    Expression condition = example.binder().condition(Scalar.of(text));

    assertThatThrownBy(() -> example.evaluate(condition))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining(message);
  }
}
