package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.count.Measure;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplodeOperatorTest {
  private final Draft draft;

  ExplodeOperatorTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void eachItemGetsARowAndNoItemsGetOne(Setup setup) throws IOException {
    draft
        .csv("t", "id,tags", "1.5,a;b;a;c;d", "2,", "3,;x", "4,\"say \"\"y\"\";z\"")
        .option("t", "types: {id: 'decimal(3,1)'}");

    MemoryRun run =
        draft.run(setup, "from: t", "explode: split(tags, ';') as tag", "select: [id, tag]");

    assertThat(run.lines())
        .containsExactlyInAnyOrder(
            "1.5,a", "1.5,b", "1.5,a", "1.5,c", "1.5,d", "2,", "3,", "3,x", "4,say \"y\"", "4,z");
    assertThat(run.rows("out")).contains(Arrays.asList("3", null));
    assertThat(run.counts())
        .containsEntry("out.2", Map.of("rows-in", 4L, "rows-out", 10L, "empty-lists", 1L));
  }

  @EverySetup
  void nestedItemsAreJsonThatCanBeExplodedAgain(Setup setup) throws IOException {
    draft.csv("t", "id,list", "1,\"[[1, 2.50], [], null, [{\"\"a\"\": true}]]\"", "2,[]");

    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "explode: list as inner",
                    "explode: inner as item",
                    "select: [id, item]")
                .lines())
        .containsExactlyInAnyOrder("1,1", "1,2.50", "1,", "1,", "1,{\"a\":true}", "2,");
  }

  @EverySetup
  void itsRowsCountEvenIfNoColumnIsWanted(Setup setup) throws IOException {
    draft.csv("t", "tags", "a;b;c", "d");

    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "explode: split(tags, ';') as tag",
                    "group: {compute: count(*) as n}")
                .lines())
        .containsExactly("4");
  }

  @EverySetup
  void textThatIsNoListIsABadRow(Setup setup) throws IOException {
    draft.csv("t", "id,list", "1,[7]", "2,a;b", "3,[8").option("t", "bad-rows: 2");

    MemoryRun run = draft.run(setup, "from: t", "explode: list as item");

    assertThat(run.lines()).containsExactly("1,[7],7");
    assertThat(run.rejects()).containsExactlyInAnyOrder("2,a;b", "3,[8");
    assertThat(run.count("out.2", Measure.REJECTED)).isEqualTo(2);
  }

  @EverySetup
  void aBadItemSetsItsLineAsideAndTheOthersGoOn(Setup setup) throws IOException {
    draft.csv("t", "id,sizes", "1,1;2;3;4;x;5;y", "2,6").option("t", "bad-rows: 1");

    MemoryRun run =
        draft.run(
            setup, "from: t", "explode: split(sizes, ';') as size", "select: size * 2 as twice");

    assertThat(run.lines()).containsExactlyInAnyOrder("2", "4", "6", "8", "10", "12");
    assertThat(run.rejects()).containsExactly("1,1;2;3;4;x;5;y");
    assertThat(run.count("out.3", Measure.REJECTED)).isEqualTo(2);
  }

  @EverySetup
  void aLaterFilterHidesNoBadList(Setup setup) throws IOException {
    draft.csv("t", "id,list", "1,[7]", "2,a;b");

    assertThatThrownBy(
            () -> draft.run(setup, "from: t", "dedup", "explode: list as item", "filter: id = '1'"))
        .isInstanceOf(RunException.class)
        .hasMessageContainingAll("step out.3", "'a;b' is not a JSON list", "split(x, ';') as item");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          list                  | End it with as NAME
          list as id            | two columns named 'id'
          number(id) as item    | takes a list
          """)
  void aMistakeIsToldWithItsFix(String item, String advice) throws IOException {
    draft.csv("t", "id,list", "1,[7]");

    assertThatThrownBy(() -> draft.run(Setup.roomy(), "from: t", "explode: " + item))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(advice);
  }
}
