package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.option.Scalar;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is typed ends in a value or a clear error. Raise howdah.fuzz.rounds for a long run. */
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("howdah.fuzz.rounds", 4000);
  private static final List<String> SHAPES =
      List.of(
          "? and ?",
          "? or not ?",
          "? = ?",
          "? <= ?",
          "? + ? * ?",
          "? / ?",
          "- ?",
          "? || ?",
          "? in (?, ?)",
          "? between ? and ?",
          "? like ?",
          "? like ? escape 'a'",
          "? is null",
          "case when ? then ? else ? end",
          "case ? when ? then ? end",
          "coalesce(?, ?)",
          "round(?, ?)",
          "substr(?, ?, ?)",
          "replace(?, ?, ?)",
          "trim(?)",
          "upper(?)",
          "length(?)",
          "text(?)",
          "number(?)",
          "number(?, ',')",
          "date(?)",
          "timestamp(?, ?)",
          "regexp_like(?, ?)",
          "regexp_extract(?, ?, ?)",
          "regexp_replace(?, ?, ?)");
  private static final List<String> ATOMS =
      List.of(
          "a",
          "b",
          "a",
          "b",
          "n",
          "d",
          "\"x y\"",
          "end",
          "0",
          "1",
          "-2.5",
          "1e999",
          "null",
          "true",
          ":p",
          "''",
          "'%_'",
          "'(a*)'",
          "'$1'",
          "'2014-01-02'",
          "'yyyyMMdd'");
  private static final List<String> NOISE =
      List.of(
          "",
          "(",
          ")",
          ",",
          "'",
          "\"",
          "*",
          ".",
          ":",
          "\\",
          "[",
          "{",
          "\n",
          "\0",
          "😀",
          "\ud83d",
          " as ",
          " desc",
          " distinct ",
          "e9");
  private static final List<String> VALUES =
      Arrays.asList(
          null,
          "",
          " ",
          "0",
          "7",
          "-1.50",
          "1,5",
          "1e-999",
          "99999999999999999999",
          "NaN",
          "2014-1-2",
          "9999-12-31 23:59-01",
          "Jan",
          "true",
          "é😀",
          "a%");

  private final Random random = new Random(Long.getLong("howdah.fuzz.seed", 6));
  private final Binder binder =
      Example.with("a", null)
          .and("b", null)
          .and("x y", Type.TEXT, null)
          .and("end", null)
          .and("n", Type.NUMBER, null)
          .and("d", Type.DATE, null)
          .parameter("p", "1")
          .binder();

  @Test
  void everyTextEndsInAValueOrAClearError() {
    int values = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String text = damage(expression(1 + round % 3));
      Syntax.parameters(Scalar.of(text));
      values += attempt(text, () -> binder.condition(Scalar.of(text)).test(row()));
      values +=
          attempt(text, () -> Example.evaluate(binder.selection(Scalar.of(text + " as x")), row()));
      values +=
          attempt(
              text,
              () -> binder.ordering(List.of(Scalar.of(text))).writeKey(row(), new ByteSink()));
      values +=
          attempt(
              text,
              () ->
                  binder
                      .aggregate(Scalar.of("max(" + text + ") as x"))
                      .start(row(), new ByteSink()));
      attempt(text, () -> Syntax.checkSelection(Scalar.of(text)));
    }

    assertThat(values).as("enough texts get as far as a value").isGreaterThan(ROUNDS / 4);
  }

  /** Returns 1 for a value and 0 for a clear error. */
  private static int attempt(String text, Runnable use) {
    try {
      use.run();
      return 1;
    } catch (RuntimeException error) {
      assertThat(error)
          .as(text)
          .isInstanceOfAny(PipelineException.class, BadValueException.class)
          .hasMessageContaining("\n  fix: ");
      return 0;
    }
  }

  private String expression(int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return Example.pick(random, ATOMS);
    }
    StringBuilder text = new StringBuilder("(");
    for (char symbol : Example.pick(random, SHAPES).toCharArray()) {
      text.append(symbol == '?' ? expression(depth - 1) : String.valueOf(symbol));
    }
    return text.append(')').toString();
  }

  private String damage(String text) {
    if (random.nextInt(3) > 0) {
      return text;
    }
    int from = random.nextInt(text.length());
    int to = Math.min(text.length(), from + random.nextInt(3));
    return text.substring(0, from) + Example.pick(random, NOISE) + text.substring(to);
  }

  private Row row() {
    return Row.of(
        Stream.generate(() -> Example.pick(random, VALUES)).limit(6).toArray(String[]::new));
  }
}
