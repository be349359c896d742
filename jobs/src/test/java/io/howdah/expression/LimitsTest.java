package io.howdah.expression;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.bytes.Serialized;
import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.expression.tree.Expression;
import io.howdah.option.Scalar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private final Example example = Example.with("a", "7");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (|)|7
      coalesce(null,|)|7
      case when true then -1 * -|+ 0 end|7
      case a when 7 then|end|7
      length(true and not 1 + 1 * -|between 1 and 2 or true)|4
      """)
  void nestsTwoHundredLevelsAndNoMore(String open, String close, String expected) {
    IntFunction<String> nested =
        levels -> (open + " ").repeat(levels) + "a" + (" " + close).repeat(levels);

    assertThat(example.value(nested.apply(200))).isEqualTo(expected);
    for (int levels : new int[] {201, 20_000}) {
      assertThatThrownBy(() -> example.value(nested.apply(levels)))
          .isInstanceOf(PipelineException.class)
          .hasMessageContaining("more than 200 levels");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      'a = 1 or '|a = 7|true
      'a + '|0|350000
      'not '|a = 7|true
      '- '|a|7
      """)
  void aFlatChainMayBeLong(String link, String last, String expected) {
    assertThat(example.value(link.repeat(50_000) + last)).isEqualTo(expected);
  }

  @Test
  void everyOperatorAtEveryLevelFitsTheStack() throws IOException {
    String open = "length(false or true and not not 1 || 9 + 1 * -";
    Expression deepest = example.bind(open.repeat(200) + "a" + " not between 1 and 2)".repeat(200));
    Expression shipped =
        Serialized.read(new ByteArrayInputStream(Serialized.write(deepest)), Expression.class);

    assertThat(shipped.signature()).isEqualTo(deepest.signature());
    assertThat(shipped).hasToString(deepest.toString());
    assertThat(example.evaluate(shipped)).isEqualTo("4");
  }

  @Test
  void aListMayBeLong() {
    String odd = IntStream.range(0, 50_000).mapToObj(i -> "" + (2 * i + 1)).collect(joining(","));
    Expression condition = example.binder().condition(Scalar.of("a in (" + odd + ")"));

    assertThat(example.evaluate(condition, Example.column("99999.0", "99998")))
        .containsExactly("true", "false");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1e1000", "1e-1001", "1e999999999", "-1e-999999999"})
  void aNumberHasAtMostAThousandDigitsASide(String number) {
    assertThatThrownBy(() -> Example.with("a", number).value("a + 1"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContainingAll("column a", "1000 digits");
    assertThatThrownBy(() -> example.value("a + " + number))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("1000 digits");
  }

  @Test
  void aNumberAtTheLimitIsExact() {
    String longest = "9".repeat(1000) + "." + "9".repeat(1000);

    assertThat(Example.with("a", longest).value("a + 0e999999999")).isEqualTo(longest);
  }

  @Test
  void aHugeRunOfDigitsIsNotParsed() {
    assertThatThrownBy(() -> Example.with("a", "1".repeat(5_000_000)).value("number(a)"))
        .hasMessageContaining("1000 digits");
  }

  @Test
  void aProductCannotGrowWithoutBound() {
    assertThatThrownBy(() -> example.value("a * ".repeat(5000) + "a"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("more than 1000 digits");
  }

  @Test
  void textCannotGrowPastARow() {
    String growing = "replace(".repeat(20) + "a" + ", '7', '7777777777')".repeat(20);

    assertThatThrownBy(() -> example.value(growing))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("16 MiB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "((a{999}){999}){999}",
        "(a{999}[)]){999}",
        "(a{999}\\)){999}",
        "(a{999}\\Q)\\E){999}",
        "(a{999})(?i){999}",
        "(a{1,999}[[:alpha:])]){999,}"
      })
  void aRegexThatWouldFillTheMemoryIsRefused(String regex) {
    assertThatThrownBy(() -> example.test("regexp_like(a, '" + regex + "')"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("2000 symbols");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "((7?){20}){20}",
        ".{0,999}.{0,999}",
        "\\x{0037}{1,900}",
        "(){999}",
        "(?i)[а-яÀ-ž7]"
      })
  void aRegexWithinTheLimitRuns(String regex) {
    assertThat(example.test("regexp_like(a, '" + regex + "')")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"(?i)[À-ỹ]", "(?si:\u1c80)", "(?i)[\\x80-\\x{1c88}]"})
  void aRegexThatWouldNeverCompileIsRefused(String regex) {
    assertThatThrownBy(() -> example.test("regexp_like(a, '" + regex + "')"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("drop (?i)");
  }

  @Test
  void patternsThatMakeOtherEnginesBacktrackFinish() {
    Example repeated = Example.with("a", "a".repeat(50_000));

    assertThat(repeated.test("a like '" + "%a".repeat(30) + "%b'")).isFalse();
    assertThat(repeated.test("regexp_like(a, '(a+)+b')")).isFalse();
  }
}
