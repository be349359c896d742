package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.count.Measure;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
