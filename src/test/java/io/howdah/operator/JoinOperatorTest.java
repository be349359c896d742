package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.count.Measure;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import io.howdah.logical.Feed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoinOperatorTest {
  private final Draft draft;

  JoinOperatorTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void eachKindGivesItsRowsAndTheSameCounts(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "x,1", "x,2", "y,3", ",4")
        .csv("r", "k,b", "x,5", "x,6", "z,7", "z,8", ",9");
    String pairs = "x,1,5 x,1,6 x,2,5 x,2,6";
    Map<String, String> rowsByKind =
        Map.of(
            "inner",
            pairs,
            "left",
            pairs + " y,3, ,4,",
            "right",
            pairs + " z,,7 z,,8 ,,9",
            "full",
            pairs + " y,3, ,4, z,,7 z,,8 ,,9",
            "semi",
            "x,1 x,2",
            "anti",
            "y,3 ,4");

    for (Map.Entry<String, String> kind : rowsByKind.entrySet()) {
      MemoryRun run = join(setup, kind.getKey());

      String[] rows = kind.getValue().split(" ", -1);
      assertThat(run.lines()).as(kind.getKey()).containsExactlyInAnyOrder(rows);
      assertThat(run.counts())
          .as(kind.getKey())
          .containsEntry(
              "out.2",
              Map.of(
                  "rows-in",
                  4L,
                  "right-rows-in",
                  5L,
                  "rows-out",
                  (long) rows.length,
                  "left-null-keys",
                  1L,
                  "right-null-keys",
                  1L,
                  "left-unmatched",
                  2L,
                  "right-unmatched",
                  3L));
    }
  }

  @EverySetup
  void oneKeyMayOutgrowMemoryOnBothSides(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", Draft.rows(60, row -> "hot," + row))
        .csv("r", "k,b", Draft.rows(70, row -> "hot," + row));

    assertThat(join(setup, "full").lines())
        .containsExactlyInAnyOrderElementsOf(
            Draft.rows(60 * 70, pair -> "hot," + pair / 70 + "," + pair % 70));
  }

  @EverySetup
  void aPairMatchesOnlyWhereItsConditionHolds(Setup setup) throws IOException {
    draft.csv("l", "k,a", "x,1", "x,6", "y,3", ",4").csv("r", "k,b", "x,5", "x,0", "x,", "y,9");
    String pairs = "x,1,5 y,3,9";
    Map<String, String> rowsByKind =
        Map.of(
            "inner",
            pairs,
            "left",
            pairs + " x,6, ,4,",
            "right",
            pairs + " x,,0 x,,",
            "full",
            pairs + " x,6, ,4, x,,0 x,,",
            "semi",
            "x,1 y,3",
            "anti",
            "x,6 ,4");

    for (Map.Entry<String, String> kind : rowsByKind.entrySet()) {
      MemoryRun run = join(setup, kind.getKey() + ", where: number(a) < number(b)");

      assertThat(run.lines())
          .as(kind.getKey())
          .containsExactlyInAnyOrder(kind.getValue().split(" ", -1));
      assertThat(run.count("out.2", Measure.LEFT_UNMATCHED)).isEqualTo(2);
      assertThat(run.count("out.2", Measure.RIGHT_UNMATCHED)).isEqualTo(2);
    }
  }

  @EverySetup
  void aConditionIsJudgedOverAllTheChunksOfAKey(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", Draft.rows(60, row -> "hot," + row))
        .csv("r", "k,b", Draft.rows(60, row -> "hot," + (row + 30)));

    assertThat(join(setup, "full, where: a = b").lines())
        .containsExactlyInAnyOrderElementsOf(
            Draft.rows(90, row -> "hot," + (row < 60 ? row : "") + "," + (row < 30 ? "" : row)));
  }

  @EverySetup
  void aCrossJoinGivesEveryPair(Setup setup) throws IOException {
    draft.csv("l", "k,a", "x,1", ",2").csv("r", "k,b", "y,3", "z,");

    assertThat(draft.run(setup, "from: l", "join: {with: r, kind: cross}").lines())
        .containsExactlyInAnyOrder("x,1,y,3", "x,1,z,", ",2,y,3", ",2,z,");
    assertThatThrownBy(() -> join(setup, "cross"))
        .hasMessageContaining("has no meaning with kind: cross");
  }

  @EverySetup
  void wholeKeysMatchHoweverFarApartTheyLie(Setup setup) throws IOException {
    List<Long> keys = List.of(Long.MIN_VALUE, -1L, 0L, 1L << 40, Long.MAX_VALUE);
    draft
        .csv("l", "k,a", keys.stream().map(key -> key + ",p").toList())
        .option("l", "types: {k: bigint}");
    draft
        .csv("r", "k,b", keys.stream().map(key -> key + ",t").toList())
        .option("r", "types: {k: bigint}");

    for (long key : keys) {
      draft.table("one", "from: r", "filter: k = " + key);
      assertThat(draft.run(setup, "from: l", "join: {with: one, on: k}").lines())
          .containsExactly(key + ",p,t");
    }
    assertThat(join(setup, "inner").lines()).hasSize(keys.size());
    draft
        .csv("mixed", "k", "0.5", Long.MAX_VALUE + ".0", "1e30", Long.MIN_VALUE + "")
        .table("numbers", "from: mixed", "select: [number(k) as k]");
    assertThat(draft.run(setup, "from: l", "join: {with: numbers, on: k}").lines())
        .containsExactlyInAnyOrder(Long.MAX_VALUE + ",p", Long.MIN_VALUE + ",p");
  }

  @Test
  void aHeldSideMayFillManyPagesWithKeysThatShareBits() throws IOException {
    int count = 300_000;
    draft.csv("l", "k,a", Draft.rows(count, row -> "key" + 2 * row + "," + row));
    draft.csv(
        "r",
        "k,b",
        Draft.rows(
            count + 1,
            row ->
                "key" + row + "," + (row == count ? "x".repeat(300_000) : "%030d".formatted(row))));

    MemoryRun run = join(Setup.small(Feed.RIGHT).batchRows(1_000).heldMemory(1 << 27), "inner");

    assertThat(run.count("out.2", Measure.SPILLED)).isZero();
    assertThat(Set.copyOf(run.lines()))
        .isEqualTo(
            Set.copyOf(
                Draft.rows(
                    count / 2 + 1,
                    row ->
                        "key"
                            + 2 * row
                            + ","
                            + row
                            + ","
                            + (2 * row == count
                                ? "x".repeat(300_000)
                                : "%030d".formatted(2 * row)))));
  }

  @EverySetup
  void textMeetsANumberByValueAndKeepsItsSpelling(Setup setup) throws Exception {
    draft
        .csv("l", "k,a", "007,p", "2.50,q", "1e2,r", "3.0,s")
        .parquet(
            "r",
            "select k::decimal(9,2) k, b from (values (7, 't'), (2.5, 'u'), (100, 'v'), (4.5, 'w')) t(k, b)");

    assertThat(join(setup, "full").lines())
        .containsExactlyInAnyOrder("007,p,t", "2.50,q,u", "1e2,r,v", "3.0,s,", "4.5,,w");
  }

  @EverySetup
  void twoUntypedTextsCompareExactly(Setup setup) throws IOException {
    draft.csv("l", "k,a", "007,p", "7,q").csv("r", "k,b", "7,t", "7.0,u");

    assertThat(join(setup, "inner").lines()).containsExactly("7,q,t");
  }

  @EverySetup
  void numbersOfAnyTypeMeetByValue(Setup setup) throws Exception {
    draft
        .csv("l", "k,a", "0.1,p", "-0.0,q", "1e20,r", "0.3,s")
        .option("l", "types: {k: double}")
        .csv("r", "k,b", "0.10,t", "0,u", "100000000000000000000,v", "0.30000000000000001,w")
        .option("r", "types: {k: 'decimal(38,17)'}");

    assertThat(join(setup, "inner").lines())
        .containsExactlyInAnyOrder("0.1,p,t", "0,q,u", "100000000000000000000,r,v");
  }

  @EverySetup
  void aDateIsItsMidnight(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "2020-01-02,p", "2020-01-03,q")
        .option("l", "types: {k: date}")
        .csv("r", "k,b", "2020-01-02 00:00:00,t", "2020-01-03 00:00:01,u")
        .option("r", "types: {k: timestamp}");

    assertThat(join(setup, "left").lines())
        .containsExactlyInAnyOrder("2020-01-02,p,t", "2020-01-03,q,");
    assertThat(join(setup, "right").lines())
        .containsExactlyInAnyOrder("2020-01-02 00:00:00,p,t", "2020-01-03 00:00:01,,u");
  }

  @EverySetup
  void aTextKeyCarriesTheDateOfARowFromTheRightAlone(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "2020-1-2,p", "2020-01-03 10:00,q")
        .csv("r", "k,b", "2020-01-02,t", "2020-01-03,u")
        .option("r", "types: {k: date}");

    assertThat(join(setup, "full").lines())
        .containsExactlyInAnyOrder("2020-1-2,p,t", "2020-01-03 10:00,q,", "2020-01-03,,u");
  }

  @EverySetup
  void aDateKeyKeepsItsSpellingAgainstText(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "2020-01-02,p", "2020-01-04,q")
        .option("l", "types: {k: date}")
        .csv("r", "k,b", "2020-1-2,t", "2020-01-03 10:00,u");

    assertThat(join(setup, "full").lines())
        .containsExactlyInAnyOrder("2020-01-02,p,t", "2020-01-04,q,", "2020-01-03 10:00,,u");
  }

  @EverySetup
  void aKeyThatIsNoNumberIsABadRowOnce(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "1,p", "2,q")
        .option("l", "types: {k: int}")
        .csv("r", "k,b", "1,t", "one,u", "3,v")
        .option("r", "bad-rows: 1");

    MemoryRun run = join(setup, "left");

    assertThat(run.lines()).containsExactlyInAnyOrder("1,p,t", "2,q,");
    assertThat(run.rejects()).containsExactly("one,u");
    assertThat(run.count("out.2", Measure.REJECTED)).isEqualTo(1);
    assertThat(run.count("out.2", Measure.RIGHT_UNMATCHED)).isEqualTo(1);
  }

  @EverySetup
  void uniqueFindsARepeatThatNothingMatches(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "1,p")
        .csv("r", "k,b", Draft.rows(301, row -> row % 300 + ".0,t"))
        .option("r", "types: {k: int}");

    for (String kind : List.of("left", "semi")) {
      assertThatThrownBy(() -> join(setup, kind + ", unique: true"))
          .hasMessageContaining("more than one row of r has k = '0'");
    }
  }

  @EverySetup
  void aTableWithNoFilesMatchesNothing(Setup setup) throws IOException {
    draft
        .csv("l", "k,a", "1,p", "2,q")
        .option("l", "types: {k: int}")
        .option("r", "allow-empty: true");

    assertThat(join(setup, "anti").lines()).containsExactlyInAnyOrder("1,p", "2,q");
    assertThat(join(setup, "semi").lines()).isEmpty();
  }

  @EverySetup
  void aKeyOfNothingButNullsTakesTheOtherSidesType(Setup setup) throws IOException {
    draft
        .csv("rows", "a,x", "p,1")
        .table("l", "from: rows", "select: [null as k, a]")
        .csv("r", "k,b", "2020-01-02,t")
        .option("r", "types: {k: date}");

    assertThat(join(setup, "full").lines()).containsExactlyInAnyOrder(",p,", "2020-01-02,,t");
  }

  @EverySetup
  void aCopyOfAKeyIsAnOrdinaryColumn(Setup setup) throws IOException {
    draft
        .csv("rows", "k,x", "1,p", "2,q")
        .table("l", "from: rows", "select: [k, k as a]")
        .csv("others", "k,x", "2,t", "3,u")
        .table("r", "from: others", "select: [k, k as b]");

    assertThat(join(setup, "full").lines()).containsExactlyInAnyOrder("1,1,", "2,2,2", "3,,3");
  }

  private MemoryRun join(Setup setup, String kind) throws IOException {
    return draft.run(setup, "from: l", "join: {with: r, on: k, kind: " + kind + "}");
  }
}
