package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Batch;
import io.howdah.batch.Dictionary;
import io.howdah.batch.SpeltRows;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.expression.kernel.Kernel;
import io.howdah.expression.kernel.Projector;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An expression of one column runs once for each entry of that column's dictionary. */
class DictionaryTest {
  private static final int CAPACITY = 8;

  private final Example example = Example.with("s", null);
  private final Dictionary dictionary = new Dictionary(4);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lower(s) || '!'",
        "s * 1.5",
        "s > 1",
        "coalesce(s, 'none')",
        "s is null",
        "try_cast(s as tinyint)",
        "cast(s as double)"
      })
  void givesWhatPlainTextGives(String text) {
    String[] entries = {"7", null, "0.125", "1E30"};
    Expression expression = example.bind(text);
    Kernel kernel = example.kernel(expression, CAPACITY);

    for (int[] ids : new int[][] {{0, 0}, {1, 0, 2, 2}, {3, 2, 1, 0, 3}, {0}}) {
      Batch batch = batch(dictionary, entries, ids);
      assertThat(values(expression, kernel, batch))
          .isEqualTo(
              example.evaluate(expression, SpeltRows.rows(List.of(DataType.UNTYPED), batch)));
    }
  }

  @Test
  void anEntryIsReadOnceForAsLongAsTheDictionaryLasts() {
    Expression upper = example.bind("upper(s)");
    Kernel kernel = example.kernel(upper, CAPACITY);
    String[] changed = {"x", "y"};

    assertThat(values(upper, kernel, batch(dictionary, new String[] {"a"}, 0)))
        .containsExactly("A");
    assertThat(values(upper, kernel, batch(dictionary, changed, 0, 1))).containsExactly("A", "Y");
    assertThat(values(upper, kernel, batch(new Dictionary(4), changed, 0, 1)))
        .containsExactly("X", "Y");
  }

  @Test
  void computedTextIsADictionaryOfItsOwn() {
    Kernel kernel = example.kernel(example.bind("upper(s)"), CAPACITY);
    Batch batch = batch(dictionary, new String[] {"a", "b"}, 1, 0, 1);

    TextVector result = (TextVector) kernel.evaluate(batch, batch.rows());

    assertThat(result.dictionary()).isNotNull().isNotSameAs(dictionary);
    assertThat(result.ids()).startsWith(1, 0, 1);
  }

  @Test
  void everyRowOfABadEntryIsMarkedInEveryBatch() throws IOException {
    String[] entries = {"7", "many"};
    Expression sum = example.bind("s + 1");
    Kernel kernel = example.kernel(sum, CAPACITY);

    for (int turn = 0; turn < 2; turn++) {
      Batch batch = batch(dictionary, entries, 0, 1, 0, 1);
      assertThat(values(sum, kernel, batch)).containsExactly("8", null, "8", null);
      List<Integer> bad = new ArrayList<>();
      batch.bad().drainTo((row, problem) -> bad.add(row));
      assertThat(bad).containsExactly(1, 3);
    }
  }

  @Test
  void anEntryThatNoSelectedRowHasIsNoBadValue() {
    Expression sum = example.bind("s + 1");
    Batch all = batch(dictionary, new String[] {"7", "many", "unused"}, 1, 0);
    Batch second = all.with(all.rows().range(1, 2));

    assertThat(values(sum, example.kernel(sum, CAPACITY), second)).containsExactly("8");
    assertThat(all.bad().count()).isZero();
  }

  @Test
  void daysThatWantTheSameIdKeepTheirOwnResults() {
    Example dated = new Example().and("d", DataType.DATE, null);
    Expression text = dated.bind("coalesce(date_format(d, 'dd/MM/yyyy'), 'none')");
    Kernel kernel = afterManyRows(dated, text);
    String rival = LocalDate.of(1970, 1, 2).minusDays(1 << 14).toString();

    assertThat(values(text, kernel, dated.batch(Example.column("1970-01-02", null, "9999-12-31"))))
        .containsExactly("02/01/1970", "none", "31/12/9999");
    assertThat(values(text, kernel, dated.batch(Example.column("1970-01-01", rival, "1970-01-02"))))
        .containsExactly("01/01/1970", "23/02/1925", "02/01/1970");
    assertThat(values(text, kernel, dated.batch(Example.column(null, "1970-01-01", "1970-01-02"))))
        .containsExactly("none", "01/01/1970", "02/01/1970");
  }

  @Test
  void everyRowOfABadDayIsMarked() {
    Example dated = new Example().and("d", DataType.DATE, null);
    Expression later = dated.bind("add_months(d, 1)");
    Batch batch = dated.batch(Example.column("9999-12-31", "2024-01-31", "9999-12-31"));

    assertThat(values(later, afterManyRows(dated, later), batch))
        .containsExactly(null, "2024-02-29", null);
    assertThat(batch.bad().count()).isEqualTo(2);
  }

  @Test
  void onlyAFewOfAWideTablesDatesAreRemembered() throws IOException {
    Example dated = new Example().and("d", DataType.DATE, "2024-02-29");
    Projector projector =
        new Projector(
            dated.columns(),
            Collections.nCopies(20, dated.bind("text(d)")),
            1000,
            (row, problem) -> {});
    List<Long> remembered = new ArrayList<>();
    for (int turn = 0; turn < 20; turn++) {
      projector.apply(
          dated.repeated(1000),
          out ->
              remembered.add(
                  Arrays.stream(out.columns())
                      .filter(text -> ((TextVector) text).dictionary() != null)
                      .count()));
    }

    assertThat(remembered).startsWith(0L).endsWith(8L);
  }

  /** Days are remembered only once there have been more rows than there is room for days. */
  private static Kernel afterManyRows(Example dated, Expression expression) {
    Kernel kernel = dated.kernel(expression, CAPACITY);
    Batch batch = dated.batch(Example.column("2000-01-01"));
    for (int row = 0; row <= 1 << 14; row++) {
      kernel.evaluate(batch, batch.rows());
    }
    return kernel;
  }

  private Batch batch(Dictionary numbering, String[] entries, int... ids) {
    Batch batch =
        example.batch(
            Example.column(Arrays.stream(ids).mapToObj(id -> entries[id]).toArray(String[]::new)));
    ((TextVector) batch.column(0)).setDictionary(numbering, ids);
    return batch;
  }

  private static List<String> values(Expression expression, Kernel kernel, Batch batch) {
    Batch result = batch.with(new Vector[] {kernel.evaluate(batch, batch.rows())});
    return SpeltRows.rows(List.of(expression.type()), result).stream()
        .map(row -> row.get(0))
        .toList();
  }
}
