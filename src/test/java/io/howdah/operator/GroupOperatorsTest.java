package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupOperatorsTest {
  private final Draft draft;

  GroupOperatorsTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void sumsGoPastALongAndBack(Setup setup) throws IOException {
    List<String> rows = new ArrayList<>();
    rows.addAll(Draft.rows(10, row -> "up," + Long.MAX_VALUE));
    rows.addAll(Draft.rows(10, row -> "down," + Long.MIN_VALUE));
    rows.addAll(Draft.rows(10, row -> "back," + (row < 5 ? Long.MAX_VALUE : Long.MIN_VALUE)));
    draft.csv("t", "k,n", rows).option("t", "types: {n: bigint}");

    assertThat(byKey(setup, "sum(n) as total, avg(n) as mean").lines())
        .containsExactlyInAnyOrder(
            "up,92233720368547758070,9223372036854775807",
            "down,-92233720368547758080,-9223372036854775808",
            "back,-5,-0.5");
  }

  @EverySetup
  void totalsAreExactAsTheScaleChanges(Setup setup) throws IOException {
    List<String> numbers =
        Stream.of("7", "0.5", "9000000000000000000", "0.000000000000000001", "-3", "0.25")
            .flatMap(number -> Collections.nCopies(8, "x," + number).stream())
            .toList();
    draft.csv("t", "k,n", numbers);

    assertThat(
            byKey(setup, "sum(n) as total, min(number(n)) as least, max(number(n)) as most")
                .lines())
        .containsExactly("x,72000000000000000038.000000000000000008,-3,9000000000000000000");
  }

  @EverySetup
  void decimalsWiderThanALong(Setup setup) throws Exception {
    draft.parquet(
        "t",
        "select 'x' k, unnest(['12345678901234567890123456.78', '0.22', null, '-1e25'])::decimal(38,2) n");

    assertThat(
            byKey(setup, "sum(n) as total, min(n) as least, max(n) as most, count(n) as known")
                .lines())
        .containsExactly(
            "x,2345678901234567890123457,-10000000000000000000000000,12345678901234567890123456.78,3");
  }

  @EverySetup
  void doublesAreTotalledAsTheirShortestDecimals(Setup setup) throws Exception {
    draft.parquet("t", "select 'x' k, unnest(['0.1', '0.2', '1e16', '-1e16', '-2.5'])::double n");

    assertThat(byKey(setup, "sum(n) as total, min(n) as least, max(n) as most").lines())
        .containsExactly("x,-2.2,-10000000000000000,10000000000000000");
  }

  @EverySetup
  void extremesOfTextOutlastTheirBatches(Setup setup) throws IOException {
    draft.csv(
        "t",
        "k,s",
        Draft.rows(
            900, row -> row % 3 + "," + (row % 3 == 2 ? "" : "w" + (1_000 + row * 7 % 900))));

    assertThat(byKey(setup, "min(text(s)) as least, max(text(s)) as most").lines())
        .containsExactlyInAnyOrder("0,w1000,w1897", "1,w1001,w1898", "2,,");
  }

  @EverySetup
  void distinctValuesAreCountedBesideOtherTotals(Setup setup) throws IOException {
    draft.csv("t", "k,n", "x,1", "x,1.0", "x,1", "x,2", "x,", "y,", ",1");

    MemoryRun run =
        byKey(
            setup,
            "count(distinct n) as texts, sum(n) as total, count(distinct number(n)) as numbers, count(*) as members");

    assertThat(run.lines()).containsExactlyInAnyOrder("x,3,5,2,5", "y,0,,0,1", ",1,1,1,1");
    assertThat(run.counts())
        .containsEntry("out.2", Map.of("rows-in", 7L, "rows-out", 3L, "null-keys", 1L));
  }

  @EverySetup
  void dictionariesMayNumberTheSameKeysDifferently(Setup setup) throws Exception {
    draft
        .parquet(
            "t",
            "select ['x', 'X', null][i % 3 + 1] k, ['p', 'q'][i % 2 + 1] j from range(60) t(i)")
        .parquet("t", "select [null, 'X', 'x'][i % 3 + 1] k, 'q' j from range(30) t(i)")
        .csv("t", "k,j", "x,p");

    assertThat(draft.run(setup, "from: t", "group: {by: [k, j], compute: [count(*) as n]}").lines())
        .containsExactlyInAnyOrder("x,p,11", "x,q,20", "X,p,10", "X,q,20", ",p,10", ",q,20");
    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "select: [lower(k) as k]",
                    "group: {by: [k], compute: [count(*) as n]}")
                .lines())
        .containsExactlyInAnyOrder("x,61", ",30");
  }

  @EverySetup
  void noRowsAreOneGroupOnlyWithoutAKey(Setup setup) throws IOException {
    draft.csv("t", "k,n");
    String totals = "count(*) as members, sum(n) as total, avg(n) as mean, max(text(k)) as most";

    assertThat(byKey(setup, totals).lines()).isEmpty();
    assertThat(draft.run(setup, "from: t", "group: {compute: [" + totals + "]}").lines())
        .containsExactly("0,,,");
    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "group: {compute: [count(distinct k) as keys, " + totals + "]}")
                .lines())
        .containsExactly("0,0,,,");
  }

  @EverySetup
  void rowsThatPassUnmergedGiveTheSameTotals(Setup setup) throws IOException {
    // No key repeats for long, so a task with little memory stops merging.
    draft.csv(
        "t",
        "k,n",
        Draft.rows(1_500, row -> row % 500 + "," + List.of("1.5", "", "2").get(row / 500)));

    assertThat(
            byKey(
                    setup,
                    "count(*) as members, count(n) as known, sum(n) as total, min(number(n)) as least, max(text(n)) as most")
                .lines())
        .containsExactlyInAnyOrderElementsOf(Draft.rows(500, key -> key + ",3,2,3.5,1.5,2"));
  }

  @Test
  void repeatedKeysAreMergedBeforeTheShuffle() throws IOException {
    draft.csv("t", "k,n", Draft.rows(3_000, row -> row % 2 + ",1"));

    MemoryRun run = byKey(Setup.shuffle().memory(1 << 20), "sum(n) as total");

    assertThat(run.lines()).containsExactlyInAnyOrder("0,1500", "1,1500");
    assertThat(run.shuffledBytes()).isBetween(1L, 100L);
  }

  @EverySetup
  void keysThatShareBitsStayApart(Setup setup) throws IOException {
    List<String> numbers = List.of("0", "1", "-1", "4294967295", "4294967296", "4294967297", "");
    List<String> texts = List.of("a", "a\1", "abc", "abcd", "abcdefg", "abcdefg\1", "abcdefgh");
    for (List<String> values : List.of(numbers, texts)) {
      List<String> keys =
          values.stream().flatMap(k -> values.stream().map(j -> k + "," + j)).toList();
      String table = values.equals(numbers) ? "numbers" : "texts";
      draft.csv(
          table, "k,j,n", Draft.rows(2 * keys.size(), row -> keys.get(row % keys.size()) + ",1"));
      draft.option(
          table, values.equals(numbers) ? "types: {k: bigint, j: bigint}" : "types: {n: int}");

      assertThat(
              draft
                  .run(setup, "from: " + table, "group: {by: [k, j], compute: [sum(n) as n]}")
                  .lines())
          .containsExactlyInAnyOrderElementsOf(keys.stream().map(key -> key + ",2").toList());
    }
  }

  @Test
  void groupsBeyondTheCacheKeepTheirOwnTotals() throws IOException {
    int keys = 60_000;
    // Each key comes three times, at a finer scale each time, and all early enough to be gathered.
    draft.csv(
        "t",
        "k,n",
        Draft.rows(
            3 * keys,
            row -> {
              int key = row / 3_000 * 1_000 + row % 1_000;
              return key + "," + List.of("-" + key, "", key + ".5").get(row / 1_000 % 3);
            }));

    MemoryRun run =
        byKey(
            Setup.roomy().memory(64 << 20),
            "min(number(n)) as least, max(number(n)) as most, sum(n) as total, count(n) as known");

    assertThat(run.lines().stream().sorted())
        .isEqualTo(
            Draft.rows(keys, key -> key + "," + -key + "," + key + ".5,0.5,2").stream()
                .sorted()
                .toList());
  }

  private MemoryRun byKey(Setup setup, String totals) throws IOException {
    return draft.run(setup, "from: t", "group: {by: [k], compute: [" + totals + "]}");
  }
}
