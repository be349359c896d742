package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitTest {
  @Test
  void givesCompactJson() {
    assertThat(Example.with("s", "a;;say \"é\"\n;").value("split(s, ';')"))
        .isEqualTo("[\"a\",\"\",\"say \\\"é\\\"\\n\",\"\"]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {",", "aa", "\\|", "é", "\\\\", "[,|]", "a*", ",+", "a|", "^a", "$", "\\b"})
  void cutsWhereJavaDoes(String regex) throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      StringBuilder text = new StringBuilder("a");
      random.ints(round % 8, 0, 6).forEach(symbol -> text.append("aa,|\\é".charAt(symbol)));
      String subject = regex.equals("\\b") ? text.toString().replace('é', 'e') : text.toString();
      int limit = round % 5 - 1;

      String list = Example.with("s", subject).value("split(s, '" + regex + "', " + limit + ")");

      assertThat(Json.parse("{\"parts\":" + list + "}").texts("parts"))
          .as("%s, %d", subject, limit)
          .isEqualTo(List.of(subject.split(regex, limit == 0 ? -1 : limit)));
    }
  }
}
