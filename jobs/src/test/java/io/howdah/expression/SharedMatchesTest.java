package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Spelling;
import io.howdah.expression.kernel.Projector;
import io.howdah.expression.tree.Expression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Expressions that are computed together search a row once for a pattern. */
class SharedMatchesTest {
  private final Example example = Example.with("a", "").and("b", "").parameter("p", "(\\w)=(\\d)?");

  @Test
  void eachGetsItsGroupOfItsSubjectInEachBatch() throws IOException {
    List<Expression> expressions =
        Stream.of(
                "case when b = 'y=2' then regexp_extract(a, :p, 2) end",
                "regexp_extract(a, :p, 1)",
                "regexp_like(a, :p)",
                "regexp_extract(b, :p, 1)",
                "regexp_extract(upper(a), :p)",
                "regexp_extract(a, '=(.)', 1)")
            .map(example::bind)
            .toList();
    Projector projector = new Projector(example.columns(), expressions, 1, (row, problem) -> {});

    assertThat(values(projector, expressions, "é x=1", "y=2"))
        .containsExactly("1", "x", "true", "y", "X=1", "1");
    assertThat(values(projector, expressions, "none", "z="))
        .containsExactly(null, null, "false", "z", null, null);
    assertThat(values(projector, expressions, "k=v", "y=2"))
        .containsExactly(null, "k", "true", "y", "K=", "v");
  }

  private List<String> values(Projector projector, List<Expression> expressions, String... row)
      throws IOException {
    List<String> values = new ArrayList<>();
    projector.apply(
        example.batch(List.of(List.of(row))),
        batch -> {
          for (int i = 0; i < expressions.size(); i++) {
            values.add(Spelling.text(expressions.get(i).type(), batch.column(i), 0));
          }
        });
    return values;
  }
}
