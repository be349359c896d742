package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.type.DataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What expressions give for one row. Each line is an expression and its value; none is null. */
class ValuesTest {
  private final Example example =
      Example.with("id", "007")
          .and("kind", "Buy")
          .and("amount", "0.10")
          .and("day", "2014-1-2")
          .and("at", "2014-01-02 12:00:00")
          .and("gap", null)
          .and("empty", "")
          .and("padded", "\u00a0 a b\t")
          .and("word", "Žluť😀x")
          .and("end", "5")
          .and("unit price", "2,5")
          .and("price", DataType.NUMBER, "1.50")
          .and("born", DataType.DATE, "2014-01-02")
          .and("seen", DataType.TIMESTAMP, "2014-01-02 03:04:05.5")
          .and("name", DataType.STRING, "10")
          .and("active", DataType.BOOLEAN, "true")
          .parameter("wanted", "x' or '1'='1")
          .parameter("since", "2014/01/01");

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      amount + 0.2 => 0.3
      1 + 2 * 3 - 4 / 8 => 6.5
      10 - 3 - 2 => 5
      -id * - - 2 => -14
      amount * 1000 => 100
      amount - amount => 0
      number('1e3') => 1000
      number(' +1.50 ') => 1.5
      number("unit price", ',') => 2.5
      2 / 3 => 0.6666666666666666666666666666666667
      10000000000000000000000000000000005 / 1 => 10000000000000000000000000000000000
      999999999999999999 + 1 => 1000000000000000000
      round(2.5) => 3
      round(-2.345, 2) => -2.35
      round(1250, -2) => 1300
      round(amount, 1e30) => 0.1
      round(id, -1e30) => 0
      gap + 1 =>
      empty + 1 =>
      gap / 0 =>
      """)
  void computesExactNumbers(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      id => 007
      price => 1.5
      id || '''' || 1.50 => 007'1.5
      id || gap =>
      coalesce(gap, '') || id => 007
      LOWER(kind) || upper(kind) => buyBUY
      lower('@AZ[') || upper('az{') => @az[AZ{
      upper(word) => ŽLUŤ😀X
      trim(padded) => a b
      length(word) => 6
      length(empty) => 0
      substr(word, 4, 2) => ť😀
      substr(word, -2) => 😀x
      substr(kind, 0, 2) => B
      replace('aaa', 'aa', 'b') => ba
      replace(id, '0', '') => 7
      replace(id, '', 'x') => 007
      :wanted => x' or '1'='1
      regexp_extract(day, '\\d+') => 2014
      regexp_extract(day, '-(\\d)$', 1) => 2
      regexp_extract(day, 'x') =>
      regexp_replace(day, '(\\d+)-', '$1/\\1\\$') => 2014/2014$1/1$2
      regexp_replace(id, '^0', '') => 07
      regexp_replace('ab😀', 'b*', '-') => -a-😀-
      """)
  void computesText(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "''",
        "trim('  ')",
        "substr(id, 9)",
        "substr(id, 1, -1)",
        "replace(id, id, '')",
        "lower(empty)",
        "text('')",
        "text(coalesce(gap, ''))",
        "coalesce(gap, '')"
      })
  void computedEmptyTextIsNull(String expression) {
    assertThat(example.value(expression)).isNull();
    assertThat(example.test(expression + " is null")).isTrue();
  }

  @Test
  void aColumnKeepsItsEmptyText() {
    assertThat(example.value("empty")).isEmpty();
    assertThat(example.test("empty is null")).isFalse();
    assertThat(example.value("text(empty)")).isEmpty();
    assertThat(example.value("cast(empty as string)")).isEmpty();
    assertThat(example.test("text(empty) is null")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      id = 7 => true
      id = '7' => false
      id != kind => true
      price = '1.5' => true
      price in (3, 1.500) => true
      id in (1, end + 2) => true
      name > 9 => true
      name > '9' => false
      text(id) < kind => true
      number(id) > end => true
      day < '2014-10-01' => true
      day = '2014-01-02' => false
      date(day) = '2014-01-02' => true
      date(day) > :since => true
      date(day) < '2014-01-02 00:00:01' => true
      at <= '2014-01-02' => false
      at > '2014-01-02' => true
      date(at) <= '2014-01-02' => true
      at = born => false
      day = born => true
      at > '2014-01-02T11:59' => true
      seen > born => true
      day between '2014-01-02' and '2014-01-02' => true
      id not between 1 and 7 => false
      active and active = true => true
      'TRUE' = active => true
      regexp_like(kind, '(?i)^b') => true
      """)
  void comparesInTheTypeThatTheSidesAgreeOn(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      gap = 'a' =>
      not gap = 'a' =>
      gap = 'a' or id = 7 => true
      gap = 'a' and id = 7 =>
      gap = 'a' and id = 8 => false
      id not in (1, null) =>
      id in (7, null) => true
      id between gap and 6 => false
      id between gap and 8 =>
      gap like '%' =>
      gap is not null => false
      """)
  void nullsFollowSql(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      id = 8 and kind > 1 => false
      id = 7 or kind > 1 => true
      case when id = 7 then 1 else 1 / 0 end => 1
      coalesce(id, kind + 1) => 7
      """)
  void stopsBeforeAValueThatItDoesNotNeed(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      case when gap = 'a' then 1 when end = 5 then end end => 5
      case when id = 1 then 'a' end =>
      case id when 6 then 'six' when 7 then 'seven' end => seven
      case gap when null then 'a' else 'b' end => b
      coalesce(gap, id, kind) => 007
      coalesce(gap + 1, 'none') => none
      coalesce(gap, day, born) => 2014-01-02
      """)
  void choosesAmongValues(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      word like '_lu__x' => true
      word like '%😀%' => true
      kind like 'buy' => false
      'a.c' like 'a\\.c' => false
      '50%' like '%!%' escape '!' => true
      '50' like '%!%' escape '!' => false
      'a!' not like 'a!!' escape '!' => false
      kind like substr(kind, 1, 1) || '%' => true
      """)
  void matchesLikePatterns(String expression, String expected) {
    assertThat(example.value(expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      id + 1 => NUMBER
      length(id) => NUMBER
      coalesce(id, 0) => NUMBER
      trim(id) => UNTYPED
      coalesce(id + 1, 'none') => UNTYPED
      lower(text(id)) || 'x' => TEXT
      date(seen) => DATE
      coalesce(born, seen) => TIMESTAMP
      id > 1 => BOOLEAN
      """)
  void aComputedColumnHasAType(String expression, DataType.Kind expected) {
    assertThat(example.bind(expression).type().kind()).isEqualTo(expected);
  }
}
