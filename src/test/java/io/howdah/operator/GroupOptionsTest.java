package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Computed keys, expressions over aggregates, and subtotals. */
class GroupOptionsTest {
  private final Draft draft;

  GroupOptionsTest(@TempDir Path folder) throws IOException {
    draft =
        new Draft(folder)
            .csv(
                "t",
                "Shop,day,n",
                "a,2014-01-02,1",
                "a,2014-01-02,1",
                "a,2015-03-04,4",
                "b,2015-05-06,4",
                ",2015-05-06,0");
  }

  @EverySetup
  void keysAreComputedAndRenamed(Setup setup) throws IOException {
    MemoryRun run =
        group(setup, "by: [year(day) as y, shop, shop as again], compute: [sum(n) as s]");

    assertThat(run.columns("out")).containsExactly("y", "Shop", "again", "s");
    assertThat(run.lines())
        .containsExactlyInAnyOrder("2014,a,a,2", "2015,a,a,4", "2015,b,b,4", "2015,,,0");
  }

  @EverySetup
  void aStarIsEveryColumnThatNoOtherKeyNames(Setup setup) throws IOException {
    MemoryRun run = group(setup, "by: ['*', month(day) as day], compute: [count(*) as copies]");

    assertThat(run.columns("out")).containsExactly("Shop", "n", "day", "copies");
    assertThat(run.lines()).containsExactlyInAnyOrder("a,1,1,2", "a,4,3,1", "b,4,5,1", ",0,5,1");
  }

  @Test
  void aKeyThatIsExactlyANameIsThatColumn() throws IOException {
    draft.csv("odd", "Price (EUR),known as x", "1,2", "1,2");

    assertThat(
            draft
                .run(Setup.shuffle(), "from: odd", "group: {by: [Price (EUR), known as x]}")
                .lines())
        .containsExactly("1,2");
  }

  @EverySetup
  void aggregatesAndKeysAreComputedWith(Setup setup) throws IOException {
    MemoryRun run =
        group(
            setup,
            "by: [year(day) as n], compute: [n + sum(n) / count(distinct shop) as mixed,"
                + " \"round(avg(n), 1) || '/' || n as label\", n - 2000 as short]");

    assertThat(run.lines())
        .containsExactlyInAnyOrder("2014,2016,1/2014,14", "2015,2019,2.7/2015,15");
  }

  @Test
  void aBadResultFailsTheRunEvenIfItIsNotWanted() throws IOException {
    draft.option("t", "bad-rows: 5");

    assertThatThrownBy(
            () ->
                draft.run(
                    Setup.shuffle(),
                    "from: t",
                    "group: {by: [shop], compute: [count(*) / sum(n) as ratio]}",
                    "select: [shop]"))
        .hasMessageContainingAll("sum(n)", "zero");
  }

  @Test
  void aBadKeyIsABadRow() throws IOException {
    draft.csv("t", "shop,day,n", "a,soon,1").option("t", "bad-rows: 1");

    MemoryRun run = group(Setup.shuffle(), "by: [year(day) as y], compute: [count(*) as c]");

    assertThat(run.lines()).containsExactlyInAnyOrder("2014,2", "2015,3");
    assertThat(run.rejects()).hasSize(1);
  }

  @EverySetup
  void aRollupTellsItsNullsFromRealOnes(Setup setup) throws IOException {
    MemoryRun run =
        group(setup, "by: [shop, year(day) as y], rollup: level, compute: [sum(n) as s]");

    assertThat(run.columns("out")).containsExactly("Shop", "y", "s", "level");
    assertThat(run.lines())
        .containsExactlyInAnyOrder(
            "a,2014,2,0",
            "a,2015,4,0",
            "b,2015,4,0",
            ",2015,0,0",
            "a,,6,1",
            "b,,4,1",
            ",,0,1",
            ",,10,2");
    assertThat(run.counts())
        .containsEntry("out.2", Map.of("rows-in", 5L, "rows-out", 8L, "null-keys", 1L));
  }

  @EverySetup
  void aSubtotalCountsEachDistinctValueOnce(Setup setup) throws IOException {
    assertThat(
            group(
                    setup,
                    "by: [shop], rollup: level, compute: [count(distinct n) as d, count(*) + level as c]")
                .lines())
        .containsExactlyInAnyOrder("a,2,3,0", "b,1,1,0", ",1,1,0", ",3,6,1");
  }

  @EverySetup
  void aFilterOnAKeyLeavesTheSubtotalsWhole(Setup setup) throws IOException {
    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "group: {by: [shop, shop as again], rollup: level, compute: [count(*) as c]}",
                    "filter: again is null")
                .lines())
        .containsExactlyInAnyOrder(",,1,0", "a,,3,1", "b,,1,1", ",,1,1", ",,5,2");
  }

  @Test
  void aFilterThatKeepsNothingDropsTheGrandTotalToo() throws IOException {
    String rollup = "group: {by: [shop], rollup: level, compute: [count(*) as c]}";

    assertThat(draft.run(Setup.shuffle(), "from: t", rollup, "filter: 1 = 0").lines()).isEmpty();
  }

  @EverySetup
  void noRowsHaveAGrandTotal(Setup setup) throws IOException {
    draft.csv("none", "k,n");
    String rollup = "group: {by: [k], rollup: level, compute: [%s]}";

    assertThat(
            draft.run(setup, "from: none", rollup.formatted("count(*) as c, sum(n) as s")).lines())
        .containsExactly(",0,,1");
    assertThat(draft.run(setup, "from: none", rollup.formatted("count(distinct n) as d")).lines())
        .containsExactly(",0,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          by: [year(day)]                              | needs a name
          by: [shpo]                                   | no column 'shpo'
          by: [count(*) as c]                          | count is an aggregate
          by: [shop, n as shop]                        | two columns named 'shop'
          by: [shop], compute: [sum(n) + n as s]       | n is not the name of a key
          by: [shop], compute: [sum(n) + shpo as s]    | no column 'shpo'
          by: [shop], rollup: shop                     | Give rollup another name
          by: [shop], rollup: s, compute: [sum(n) as s] | two columns named 's'
          by: [shop], rollup: true                     | as in rollup: level
          rollup: level, compute: [count(*) as c]      | needs by
          """)
  void mistakesAreRefused(String options, String message) {
    assertThatThrownBy(() -> group(Setup.shuffle(), options))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
  }

  private MemoryRun group(Setup setup, String options) throws IOException {
    return draft.run(setup, "from: t", "group: {" + options + "}");
  }
}
