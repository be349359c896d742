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
import org.junit.jupiter.api.io.TempDir;

class DedupOperatorsTest {
  private final Draft draft;

  DedupOperatorsTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void wholeRowsAreEqualByValueWhereTheyAreTyped(Setup setup) throws IOException {
    draft.csv(
        "t",
        "n,s",
        "1,1",
        "1.00,1",
        "1,1.00",
        ",x",
        ",x",
        "0.125,y",
        "1e30,z",
        "1000000000000000000000000000000.0,z");

    assertThat(draft.run(setup, "from: t", "select: [number(n) as n, s]", "dedup").lines())
        .containsExactlyInAnyOrder("1,1", "1,1.00", ",x", "0.125,y", "1" + "0".repeat(30) + ",z");
  }

  @EverySetup
  void zerosAreOneDoubleAndSoAreNaNs(Setup setup) throws Exception {
    draft.parquet("t", "select unnest(['0.0', '-0.0', 'nan', '-nan', 'inf', '-inf'])::double as x");

    assertThat(draft.run(setup, "from: t", "dedup").lines())
        .containsExactlyInAnyOrder("0", "NaN", "Infinity", "-Infinity");
  }

  @EverySetup
  void moreDistinctRowsThanFitInMemory(Setup setup) throws IOException {
    draft.csv("t", "k,v", Draft.rows(1_500, row -> row % 500 + ",v"));

    assertThat(draft.run(setup, "from: t", "dedup").lines())
        .containsExactlyInAnyOrderElementsOf(Draft.rows(500, row -> row + ",v"));
  }

  @EverySetup
  void nullsInAKeyAreEqualUnlessTheWholeKeyIsNull(Setup setup) throws IOException {
    draft.csv("t", "a,b,v", "x,,1", "x,,2", ",x,3", ",,4", ",,4", ",,5");

    MemoryRun run = draft.run(setup, "from: t", "dedup: {by: [a, b], order: number(v) desc}");

    assertThat(run.lines()).containsExactlyInAnyOrder("x,,2", ",x,3", ",,4", ",,4", ",,5");
    assertThat(run.count("out.2", Measure.NULL_KEYS)).isEqualTo(3);
  }

  @EverySetup
  void uniquePassesKeysThatAreWhollyNull(Setup setup) throws IOException {
    draft.csv("t", "a,b,v", "x,,1", ",x,2", ",,3", ",,3");

    MemoryRun run = draft.run(setup, "from: t", "check: {unique: [a, b]}");

    assertThat(run.lines()).containsExactlyInAnyOrder("x,,1", ",x,2", ",,3", ",,3");
    assertThat(run.count("out.2", Measure.NULL_KEYS)).isEqualTo(2);
  }

  @EverySetup
  void uniqueRefusesARepeatWithANullInIt(Setup setup) throws IOException {
    draft.csv("t", "a,b", Draft.rows(201, row -> row % 200 + ",")).option("t", "types: {a: int}");

    assertThatThrownBy(() -> draft.run(setup, "from: t", "check: {unique: [a, b]}"))
        .hasMessageContaining("more than one row has a = '0', b is null");
  }

  @EverySetup
  void aUniqueCheckTestsItsConditionToo(Setup setup) throws IOException {
    draft.csv("t", "k,n", "x,1", "y,");

    assertThatThrownBy(() -> draft.run(setup, "from: t", "check: {unique: [k], each: n > 0}"))
        .hasMessageContaining("n > 0 is not true where n is null, k = 'y'");
  }
}
