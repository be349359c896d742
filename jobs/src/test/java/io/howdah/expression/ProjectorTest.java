package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Batch;
import io.howdah.batch.Dictionary;
import io.howdah.batch.SpeltRows;
import io.howdah.batch.TextVector;
import io.howdah.expression.kernel.Projector;
import io.howdah.type.DataType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectorTest {
  private final Example example = Example.with("s", null);
  private final List<Integer> dropped = new ArrayList<>();

  @Test
  void passesOnTheGoodRowsAndLeavesTheOthersMarked() throws IOException {
    Batch batch = example.batch(Example.column("1", "many", null, "0"));
    List<List<String>> rows = new ArrayList<>();

    projector(4, "s", "1 / s")
        .apply(
            batch,
            good -> rows.addAll(SpeltRows.rows(List.of(DataType.UNTYPED, DataType.ROUNDED), good)));

    assertThat(rows).containsExactly(List.of("1", "1"), Arrays.asList(null, null));
    assertThat(dropped).containsExactly(1, 3);
    assertThat(batch.bad().count()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void takesFewerRowsAtATimeWhereTheirTextWouldBeTooLarge(boolean withDictionary)
      throws IOException {
    int piece = 1 << 20;
    int count = 40;
    // A row grows by a piece for each x, which takes the last one past the limit of a row.
    String[] values =
        IntStream.range(0, count)
            .mapToObj(row -> (row == count - 1 ? "x".repeat(17) : "xxx") + row % 10)
            .toArray(String[]::new);
    Batch batch = example.batch(Example.column(values));
    if (withDictionary) {
      ((TextVector) batch.column(0))
          .setDictionary(new Dictionary(count), IntStream.range(0, count).toArray());
    }
    example.parameter("piece", "y".repeat(piece));
    List<Integer> seen = new ArrayList<>();

    projector(count, "replace(s, 'x', :piece)")
        .apply(
            batch,
            some -> {
              assertThat(some.bytes()).isLessThanOrEqualTo(2L * Batch.MOST_ROW_BYTES);
              for (int i = 0; i < some.rows().size(); i++) {
                int row = some.rows().row(i);
                String text = ((TextVector) some.column(0)).text(row);
                assertThat(text.length()).isEqualTo(3 * piece + 1);
                assertThat(text.substring(3 * piece - 1)).isEqualTo("y" + row % 10);
                seen.add(row);
              }
            });

    assertThat(seen).isEqualTo(IntStream.range(0, count - 1).boxed().toList());
    assertThat(dropped).containsExactly(count - 1);
  }

  private Projector projector(int capacity, String... expressions) {
    return new Projector(
        example.columns(),
        Stream.of(expressions).map(example::bind).toList(),
        capacity,
        (row, problem) -> dropped.add(row));
  }
}
