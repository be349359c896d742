package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.howdah.expression.tree.Expression;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates expressions in both dialects, and compares their values row by row. */
class DuckDbAgreementTest {
  private static final Example TABLE =
      Example.with("s", null).and("t", null).and("m", null).and("n", null);
  private static final List<String> TEXTS =
      Arrays.asList(null, "a", "A", "ab", "abab", " a b ", " ", "é", "Éa😀b", "a_", "%b", "b%a");
  private static final List<String> NUMBERS =
      Arrays.asList(null, "0", "1", "1.0", "007", "-2.5", "10", "0.25", "1e2");

  // A form is ours, then DuckDB's if that differs. S, N and C stand for text, number and condition.
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'S',
              List.of(
                  "(S || S)",
                  "lower(S)",
                  "upper(S)",
                  "trim(S)#nullif(trim(S), '')",
                  "substr(S, 2)#nullif(substr(S, 2), '')",
                  "substr(S, 0, 3)",
                  "substr(S, -1, 1)",
                  "replace(S, S, S)",
                  "replace(S, 'a', '')#nullif(replace(S, 'a', ''), '')",
                  "coalesce(S, S)",
                  "if(C, S, S)",
                  "rpad(S, 3, S)",
                  "md5(S)",
                  "case when C then S else S end",
                  "case S when S then S end",
                  "regexp_extract(S, 'a(.)', 1)#nullif(regexp_extract(S, 'a(.)', 1), '')",
                  "regexp_replace(S, '(a)|b*', '<\\1>')#regexp_replace(S, '(a)|b*', '<\\1>', 'g')"),
          'N',
              List.of(
                  "(N + N)",
                  "(N - N - N)",
                  "(N + 3 * N)",
                  "(- N)",
                  "round(N, 1)",
                  "round(N)",
                  "length(S)",
                  "instr(S, S)",
                  "abs(N)",
                  "floor(N)#floor(N)::bigint",
                  "(N % 0.75)",
                  "greatest(N, N, N)",
                  "nullif(N, N)",
                  "coalesce(N, N)",
                  "case when C then N end"),
          'C',
              List.of(
                  "(C and C or C)",
                  "(C or not C and C)",
                  "(N < N)",
                  "(N >= N)",
                  "(N = N)",
                  "(S <> S)",
                  "(text(S) <= S)#(S <= S)",
                  "(N between N and N)",
                  "(N not in (N, 1, N))",
                  "(S in (S, 'a', 'é'))",
                  "(S like S)",
                  "(S not like '%a_%b')",
                  "(S is null)",
                  "(S is distinct from S)",
                  "(N is not distinct from N)",
                  "(N is not null)",
                  "regexp_like(S, '^.b')#regexp_matches(S, '^.b')"));
  private static final Map<Character, List<String>> LEAVES =
      Map.of(
          'S', List.of("s", "t", "s", "t", "'a'", "'%'"),
          'N', List.of("number(m)#m::decimal(9, 2)", "number(n)#n::decimal(9, 2)", "1", "0.25"),
          'C', List.of("(s = t)", "(m > 0)#(m::decimal(9, 2) > 0)", "true"));

  private final Random random = new Random(5);

  private record Generated(String ours, String theirs) {}

  @ParameterizedTest
  @ValueSource(chars = {'S', 'N', 'C'})
  void givesTheSameValues(char kind) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      statement.execute("create table rows (position int, s text, t text, m text, n text)");
      List<List<String>> rows = insertRows(database);
      for (int i = 0; i < 250; i++) {
        Generated expression = generate(kind, 1 + i % 3);

        assertThat(TABLE.evaluate(TABLE.bind(expression.ours), rows))
            .as(expression.ours)
            .isEqualTo(query(statement, expression.theirs));
      }
    }
  }

  /** DuckDB's last bit depends on whether its processor fuses a multiplication with an addition. */
  @Test
  void givesTheSameJaroWinklerSimilarity() throws SQLException {
    Expression similarity = TABLE.bind("jaro_winkler_similarity(s, t)");
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        PreparedStatement query =
            database.prepareStatement("select jaro_winkler_similarity(?, ?)")) {
      for (int round = 0; round < 1500; round++) {
        String start = word(3);
        List<String> row =
            List.of(
                start + word(round % 10 == 0 ? 90 : 6),
                start + word(round % 15 == 0 ? 90 : 6),
                "0",
                "0");
        query.setString(1, row.get(0));
        query.setString(2, row.get(1));
        try (ResultSet result = query.executeQuery()) {
          assertThat(result.next()).isTrue();
          assertThat(Double.parseDouble(TABLE.evaluate(similarity, List.of(row)).get(0)))
              .as("%s", row)
              .isCloseTo(result.getDouble(1), within(3e-16));
        }
      }
    }
  }

  private String word(int longest) {
    StringBuilder word = new StringBuilder();
    random
        .ints(random.nextInt(longest + 1), 0, 6)
        .forEach(letter -> word.append("abcdéè".charAt(letter)));
    return word.toString();
  }

  private List<List<String>> insertRows(Connection database) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (PreparedStatement insert =
        database.prepareStatement("insert into rows values (?, ?, ?, ?, ?)")) {
      for (int position = 0; position < 100; position++) {
        List<String> row =
            Arrays.asList(
                Example.pick(random, TEXTS),
                Example.pick(random, TEXTS),
                Example.pick(random, NUMBERS),
                Example.pick(random, NUMBERS));
        insert.setInt(1, position);
        for (int field = 0; field < row.size(); field++) {
          insert.setString(field + 2, row.get(field));
        }
        insert.execute();
        rows.add(row);
      }
    }
    return rows;
  }

  private static List<String> query(Statement statement, String expression) throws SQLException {
    List<String> values = new ArrayList<>();
    try (ResultSet result =
        statement.executeQuery("select " + expression + " from rows order by position")) {
      while (result.next()) {
        Object value = result.getObject(1);
        values.add(
            value instanceof BigDecimal number
                ? number.stripTrailingZeros().toPlainString()
                : Objects.toString(value, null));
      }
    }
    return values;
  }

  private Generated generate(char kind, int depth) {
    String[] form = Example.pick(random, (depth == 0 ? LEAVES : FORMS).get(kind)).split("#", -1);
    String ours = form[0];
    String theirs = form[form.length - 1];
    for (char hole : form[0].replaceAll("[^SNC]", "").toCharArray()) {
      Generated part = generate(hole, depth - 1);
      ours = fill(ours, hole, part.ours);
      theirs = fill(theirs, hole, part.theirs);
    }
    return new Generated(ours, theirs);
  }

  private static String fill(String form, char hole, String part) {
    int at = form.indexOf(hole);
    return form.substring(0, at) + part + form.substring(at + 1);
  }
}
