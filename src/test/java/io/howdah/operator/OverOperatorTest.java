package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.count.Measure;
import io.howdah.error.PipelineException;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverOperatorTest {
  private final Draft draft;

  OverOperatorTest(@TempDir Path folder) throws IOException {
    draft =
        new Draft(folder)
            .csv(
                "t", "k,t,v", "a,1,10", "a,2,", "a,2,5", "a,4,1.5", "b,1,7", ",2,3", ",1,4",
                "a,,2");
  }

  private List<String> over(Setup setup, String options) throws IOException {
    return draft.run(setup, "from: t", "over: {" + options + "}").lines();
  }

  @EverySetup
  void numbersAndRanksTheRowsOfEachKey(Setup setup) throws IOException {
    MemoryRun run =
        draft.run(
            setup,
            "from: t",
            "over: {by: k, order: number(t), compute: [row_number() as n, rank() as r, dense_rank() as d]}");

    assertThat(run.columns("out")).containsExactly("k", "t", "v", "n", "r", "d");
    assertThat(run.lines())
        .containsExactlyInAnyOrder(
            "a,1,10,1,1,1",
            "a,2,,2,2,2",
            "a,2,5,3,2,2",
            "a,4,1.5,4,4,3",
            "a,,2,5,5,4",
            "b,1,7,1,1,1",
            ",1,4,1,1,1",
            ",2,3,2,2,2");
    assertThat(run.counts())
        .containsEntry("out.2", Map.of("rows-in", 8L, "rows-out", 8L, "null-keys", 2L));
  }

  @EverySetup
  void takesValuesFromNeighboursWithinTheKey(Setup setup) throws IOException {
    assertThat(
            over(
                setup,
                "by: k, order: number(t), compute: [v - lag(v) as up, 'lead(v, 2) as ahead', lag(k) as key]"))
        .containsExactlyInAnyOrder(
            "a,1,10,,5,",
            "a,2,,,1.5,a",
            "a,2,5,,2,a",
            "a,4,1.5,-3.5,,a",
            "a,,2,0.5,,a",
            "b,1,7,,,",
            ",1,4,,,",
            ",2,3,-1,,");
  }

  @EverySetup
  void aTotalRunsUpToEachRowEvenAmongTies(Setup setup) throws IOException {
    assertThat(
            over(
                setup,
                "by: k, order: number(t), compute: [sum(v) as s, count(*) as n, min(number(v)) as m]"))
        .containsExactlyInAnyOrder(
            "a,1,10,10,1,10",
            "a,2,,10,2,10",
            "a,2,5,15,3,5",
            "a,4,1.5,16.5,4,1.5",
            "a,,2,18.5,5,1.5",
            "b,1,7,7,1,7",
            ",1,4,4,1,4",
            ",2,3,7,2,3");
  }

  @EverySetup
  void withoutAnOrderATotalIsOfTheWholeKey(Setup setup) throws IOException {
    assertThat(over(setup, "by: k, compute: [avg(v) as mean, max(text(v)) as last]"))
        .containsExactlyInAnyOrder(
            "a,1,10,4.625,5",
            "a,2,,4.625,5",
            "a,2,5,4.625,5",
            "a,4,1.5,4.625,5",
            "a,,2,4.625,5",
            "b,1,7,7,7",
            ",1,4,3.5,4",
            ",2,3,3.5,4");
  }

  @EverySetup
  void distinctValuesAreCountedByValue(Setup setup) throws IOException {
    draft.csv("u", "t,v", "1,1", "2,1.0", "3,", "4,2", "5,1", "6,3");
    String count = "compute: count(distinct number(v)) as ";

    MemoryRun run =
        draft.run(
            setup,
            "from: u",
            "over: {" + count + "whole}",
            "over: {order: number(t), " + count + "running}",
            "over: {order: number(t), rows: -2..-1, " + count + "before}",
            "select: [t, whole, running, before]");

    assertThat(run.lines())
        .containsExactlyInAnyOrder(
            "1,3,1,0", "2,3,1,1", "3,3,1,1", "4,3,2,1", "5,3,2,1", "6,3,3,2");
  }

  @EverySetup
  void withoutAKeyAllRowsBelongTogether(Setup setup) throws IOException {
    assertThat(over(setup, "compute: [row_number() as n, count(v) as c]"))
        .containsExactlyInAnyOrder(
            ",1,4,1,7",
            ",2,3,2,7",
            "a,,2,3,7",
            "a,1,10,4,7",
            "a,2,,5,7",
            "a,2,5,6,7",
            "a,4,1.5,7,7",
            "b,1,7,8,7");
  }

  @EverySetup
  void aColumnThatOnlyAnArgumentReadsStillBreaksTies(Setup setup) throws IOException {
    draft.csv("u", "a,t,z", "x,1,3", "x,1,1", "x,1,2");

    assertThat(
            draft
                .run(
                    setup,
                    "from: u",
                    "over: {order: number(t), compute: sum(z * 10) as s}",
                    "select: s")
                .lines())
        .containsExactlyInAnyOrder("10", "30", "60");
  }

  @EverySetup
  void onlyAFilterOnTheKeyGoesBelowIt(Setup setup) throws IOException {
    MemoryRun run =
        draft.run(
            setup,
            "from: t",
            "over: {by: k, compute: count(*) as n}",
            "filter: k = 'a' and t = '1'");

    assertThat(run.lines()).containsExactly("a,1,10,5");
    assertThat(run.count("out.2", Measure.ROWS_IN)).isEqualTo(5);
  }

  /** The key takes several blocks on disk, and in a falling run every value is a candidate. */
  @ParameterizedTest
  @CsvSource({"-3,0", "-700,-2", "-5,900", "4,40", "0,0", "-999999999,999999999"})
  void aFrameSlidesOverAKeyThatOutgrowsMemory(int first, int last) throws IOException {
    int[] values =
        IntStream.range(0, 6_000).map(row -> row * 7 % 5 + Math.abs(row % 2_400 - 1_200)).toArray();
    draft.csv(
        "u",
        "t,v,filler",
        Draft.rows(values.length, row -> row + "," + values[row] + "," + "x".repeat(20)));
    IntFunction<String> expected =
        row -> {
          IntSummaryStatistics frame =
              IntStream.rangeClosed(
                      Math.max(0, row + first), Math.min(values.length - 1, row + last))
                  .map(other -> values[other])
                  .summaryStatistics();
          return frame.getCount() == 0
              ? row + ",0,,,"
              : "%d,%d,%d,%d,%d"
                  .formatted(row, frame.getCount(), frame.getSum(), frame.getMin(), frame.getMax());
        };

    MemoryRun run =
        draft.run(
            Setup.shuffle().memory(4_000).batchRows(100),
            "from: u",
            "over: {order: number(t), rows: %d..%d, compute: [count(v) as n, sum(v) as s, min(number(v)) as lo, max(number(v)) as hi]}"
                .formatted(first, last),
            "select: [t, n, s, lo, hi]");

    assertThat(run.lines()).isEqualTo(Draft.rows(values.length, expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          by: k                                                | 'compute' is required
          compute: lag(v) as p                                 | lag needs the rows in an order
          compute: sum(v) as s, rows: -1..0                    | counts rows in an order
          order: text(t), compute: rank() as r, rows: -1..0    | is for aggregates
          order: text(t), compute: sum(v) as s, rows: 1..0     | the earlier row: 0..1
          order: text(t), compute: sum(v) as s, rows: all      | such as -6..0
          order: text(t), compute: rank(v) as r                | rank takes no argument
          order: text(t), compute: 'lag(v, t) as p'            | must be written out
          order: text(t), compute: 'lag(v, 1, 0) as p'         | coalesce(lag(x), 0)
          order: text(t), compute: sum(lag(v)) as s            | not inside another
          compute: sum(v)                                      | needs a name
          compute: sum(v) as v                                 | two columns named 'v'
          compute: max(v) as m                                 | untyped text
          """)
  void aMistakeIsToldWithItsFix(String options, String advice) {
    assertThatThrownBy(() -> over(Setup.roomy(), options))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(advice);
  }
}
