package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.count.Measure;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;

class RankOperatorsTest {
  private final Draft draft;

  RankOperatorsTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void typedColumnsTieByTheirSpelling(Setup setup) throws IOException {
    draft.csv("t", "k,n", "x,9", "x,10", "x,-2", "x,-1.5", "x,", "x,1e20");

    for (String type : List.of("decimal(38,2)", "double")) {
      String typed = "select: [k, 'cast(n as " + type + ") as n']";
      assertThat(draft.run(setup, "from: t", typed, "sort: text(k)").lines())
          .containsExactly("x,", "x,-1.5", "x,-2", "x,10", "x,100000000000000000000", "x,9");
    }
  }

  @EverySetup
  void tiesTakeTheColumnsInNameOrder(Setup setup) throws IOException {
    draft.csv("t", "k,Z,a", "x,1,9", "x,2,10", "y,1,p", "y,2,").option("t", "types: {Z: int}");

    assertThat(draft.run(setup, "from: t", "dedup: {by: [k]}").lines())
        .containsExactlyInAnyOrder("x,2,10", "y,2,");
  }

  @EverySetup
  void numbersOfAnySizeSortByValueWithNullsLast(Setup setup) throws IOException {
    List<String> rising =
        List.of(
            "-" + "9".repeat(25),
            "-9223372036854775808",
            "-1.5",
            "0",
            "0." + "0".repeat(24) + "1",
            "2",
            "10",
            "9223372036854775808");
    List<String> rows = new ArrayList<>(rising.stream().map(n -> n + ",v").toList());
    rows.add(",v");
    List<String> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(1));
    draft.csv("t", "n,v", shuffled);

    assertThat(draft.run(setup, "from: t", "sort: number(n)").lines()).isEqualTo(rows);
    Collections.reverse(rows.subList(0, rising.size()));
    assertThat(draft.run(setup, "from: t", "sort: number(n) desc").lines()).isEqualTo(rows);
  }

  @EverySetup
  void textSortsByCodePointAndAfterItsPrefix(Setup setup) throws IOException {
    draft.csv("t", "s,n", "a,2", "😀,1", "ab,1", "\uff5e,1", "a,1", "B,1");

    assertThat(draft.run(setup, "from: t", "sort: [text(s) desc, number(n)]").lines())
        .containsExactly("😀,1", "\uff5e,1", "ab,1", "a,1", "a,2", "B,1");
  }

  @EverySetup
  void aSortLargerThanMemoryIsInOrderAcrossReducers(Setup setup) throws IOException {
    draft.csv("t", "n,v", Draft.rows(1_000, row -> row * 7 % 1_000 + ",v"));

    assertThat(draft.run(setup, "from: t", "sort: number(n)").lines())
        .isEqualTo(Draft.rows(1_000, row -> row + ",v"));
  }

  @EverySetup
  void rowsThatDifferOnlyFarIntoTheirOrderAreSorted(Setup setup) throws IOException {
    List<String> rows =
        Draft.rows(
            1_200, row -> "x".repeat(1 + row / 100 * 5) + "," + row % 100 / 10 + "," + row % 10);
    List<String> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(1));
    draft.csv("t", "s,n,tie", shuffled);

    assertThat(draft.run(setup, "from: t", "sort: [text(s), number(n)]").lines()).isEqualTo(rows);
    assertThat(draft.run(setup, "from: t", "top: {count: 120, by: [n], order: text(s)}").lines())
        .containsExactlyInAnyOrderElementsOf(rows);
    assertThat(draft.run(setup, "from: t", "top: {count: 1, by: [n], order: text(s)}").lines())
        .containsExactlyInAnyOrderElementsOf(Draft.rows(10, n -> "x," + n + ",0"));
  }

  @EverySetup
  void topKeepsTheFirstOfEachKeyAndNullsAreOneKey(Setup setup) throws IOException {
    draft.csv("t", "k,n", Draft.rows(300, row -> List.of("x", "y", "").get(row % 3) + "," + row));

    MemoryRun run = draft.run(setup, "from: t", "top: {count: 2, by: [k], order: number(n) desc}");

    assertThat(run.lines())
        .containsExactlyInAnyOrder("x,297", "x,294", "y,298", "y,295", ",299", ",296");
    assertThat(run.count("out.2", Measure.NULL_KEYS)).isEqualTo(100);
  }

  @EverySetup
  void topOfAllKeepsRepeatedRows(Setup setup) throws IOException {
    draft
        .csv("t", "d,v", "2020-01-03,p", "1969-12-31,q", ",r", "1969-12-31,q", "2020-01-02,s")
        .option("t", "types: {d: date}");

    assertThat(draft.run(setup, "from: t", "top: {count: 3, order: d}").lines())
        .containsExactlyInAnyOrder("1969-12-31,q", "1969-12-31,q", "2020-01-02,s");
  }

  @EverySetup
  void aNaNCanBreakATieButHasNoOrder(Setup setup) throws Exception {
    draft.parquet("t", "select 1 as k, unnest(['nan', '-inf', '2'])::double as x");

    assertThat(draft.run(setup, "from: t", "sort: k").lines())
        .containsExactly("1,-Infinity", "1,2", "1,NaN");
    draft.option("t", "bad-rows: 2");
    assertThat(draft.run(setup, "from: t", "sort: x").lines()).containsExactly("1,2");
  }
}
