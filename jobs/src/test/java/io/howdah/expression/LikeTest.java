package io.howdah.expression;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikeTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(strings = {"aabé%%", "abé%%_"})
  void matchesWhatTheSameRegularExpressionDoes(String signs) {
    for (int round = 0; round < 1500; round++) {
      String pattern = some(signs, 7);
      String text = some("aabé", round % 2 == 0 ? 5 : 30);
      Example example = Example.with("s", text).and("p", pattern);
      boolean expected = text.matches(pattern.replace("%", ".*").replace('_', '.'));

      assertThat(example.test("s like '" + pattern + "'"))
          .as("%s like %s", text, pattern)
          .isEqualTo(expected);
      assertThat(example.test("s like p")).as("%s like %s", text, pattern).isEqualTo(expected);
    }
  }

  private String some(String signs, int most) {
    return random
        .ints(1 + random.nextInt(most), 0, signs.length())
        .mapToObj(at -> signs.substring(at, at + 1))
        .collect(joining());
  }
}
