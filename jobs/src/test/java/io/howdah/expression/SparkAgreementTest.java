package io.howdah.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import io.howdah.batch.Batch;
import io.howdah.batch.Spelling;
import io.howdah.batch.Vector;
import io.howdah.error.PipelineException;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the functions to the answers in spark-answers.txt, which explains its form. */
class SparkAgreementTest {
  private static final String ERROR = "error";
  private static final String ANSWER = "(error|null|\"(?:[^\"\\\\]|\\\\.)*+\")";
  private static final Pattern CASE =
      Pattern.compile(" {2}(\\[.*\\]) => " + ANSWER + "(?: but " + ANSWER + ")?");

  private final Example table =
      new Example()
          .and("a", DataType.STRING, null)
          .and("b", DataType.STRING, null)
          .and("c", DataType.STRING, null);

  record Cases(String expression, List<List<String>> rows, List<String> answers) {
    @Override
    public String toString() {
      return expression;
    }
  }

  static List<Cases> cases() throws IOException {
    List<Cases> all = new ArrayList<>();
    try (InputStream file = SparkAgreementTest.class.getResourceAsStream("spark-answers.txt")) {
      for (String line : new String(file.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith(" ")) {
          add(line, all.get(all.size() - 1));
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          all.add(new Cases(line, new ArrayList<>(), new ArrayList<>()));
        }
      }
    }
    return all;
  }

  private static void add(String line, Cases cases) throws IOException {
    Matcher parts = CASE.matcher(line);
    assertThat(parts.matches()).as(line).isTrue();
    cases.rows.add(
        Arrays.asList(Arrays.copyOf(JSON.std.arrayOfFrom(String.class, parts.group(1)), 3)));
    String answer = parts.group(3) == null ? parts.group(2) : parts.group(3);
    cases.answers.add(
        answer.equals(ERROR)
            ? ERROR
            : answer.equals("\"\"") ? null : (String) JSON.std.anyFrom(answer));
  }

  /** In one batch a wide or a bad value takes its neighbours off the fast path. */
  @ParameterizedTest
  @MethodSource("cases")
  void givesSparksAnswersAloneAndTogether(Cases cases) {
    List<String> together = answers(cases.expression, cases.rows);
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < cases.rows.size(); i++) {
      String alone = answers(cases.expression, List.of(cases.rows.get(i))).get(0);
      softly
          .assertThat(Arrays.asList(alone, together.get(i)))
          .as("%s of %s", cases, cases.rows.get(i))
          .containsOnly(expected(cases, i, alone));
    }
    softly.assertAll();
  }

  /** A number is spelt without Spark's zeros at its end. */
  private String expected(Cases cases, int index, String ours) {
    String answer = cases.answers.get(index);
    boolean isNumber =
        answer != null
            && !answer.equals(ERROR)
            && !ERROR.equals(ours)
            && table.bind(cases.expression).type().kind() == DataType.Kind.NUMBER;
    return isNumber ? new BigDecimal(answer).stripTrailingZeros().toPlainString() : answer;
  }

  private List<String> answers(String text, List<List<String>> rows) {
    Expression expression;
    try {
      expression = table.bind(text);
    } catch (PipelineException refused) {
      return Collections.nCopies(rows.size(), ERROR);
    }
    Batch batch = table.batch(rows);
    Vector values = table.kernel(expression, rows.size()).evaluate(batch, batch.rows());
    List<String> answers = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      answers.add(batch.bad().has(row) ? ERROR : Spelling.text(expression.type(), values, row));
    }
    return answers;
  }
}
