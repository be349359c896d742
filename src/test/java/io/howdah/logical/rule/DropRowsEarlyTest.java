package io.howdah.logical.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.count.Measure;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import io.howdah.logical.EarlyFilterNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DropRowsEarlyTest {
  private static final String JOIN = "join: {with: shops, on: shop}";

  private final Draft draft;

  DropRowsEarlyTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @BeforeEach
  void writeTables() throws IOException {
    draft
        .csv("orders", "id,shop,amount", "1,s1,10", "2,s1,0", "3,s2,7", "4,s3,x")
        .csv("shops", "shop,city", "s1,Bonn", "s2,Graz");
  }

  @Test
  void eachConjunctMovesToItsSideOfAJoin() throws IOException {
    String[] steps = {
      "from: orders", JOIN, "filter: city = 'Bonn' and id <> '2'", "select: [amount]"
    };

    assertThat(draft.run(Setup.roomy().withoutRules(), steps).plan())
        .hasToString(
            """
            out: Project -> [amount]
              Filter $0 -> [id, shop, amount, city]
                $0 = and(compare[=](city, 'Bonn'), compare[<>](id, '2'))
                Join inner on [shop] -> [id, shop, amount, city]
                  Scan orders -> [id, shop, amount]
                  Scan shops -> [shop, city]
            """);
    MemoryRun run = draft.run(Setup.roomy(), steps);
    assertThat(run.plan())
        .hasToString(
            """
            out: Project -> [amount]
              Filter $0 -> [amount]
                $0 = 1
                Join inner on [shop] -> [amount]
                  Early true [compare[<>](id, '2')] for out.3 -> [shop, amount]
                    Scan orders -> [id, shop, amount]
                  Early true [compare[=](city, 'Bonn')] for out.3 -> [shop]
                    Scan shops -> [shop, city]
            """);
    assertThat(run.lines()).containsExactly("10");
    assertThat(run.count("out.3", Measure.DROPPED_EARLY)).isEqualTo(2);
  }

  @Test
  void aRowThatACopyCannotJudgeMeetsItsFateWhereItWasWritten() throws IOException {
    MemoryRun run = draft.run(Setup.shuffle(), "from: orders", JOIN, "filter: amount > 7");

    assertThat(run.lines()).containsExactly("1,s1,10,Bonn");
    assertThat(run.count("out.3", Measure.DROPPED_EARLY)).isEqualTo(2);
    assertThat(run.count("out.2", Measure.LEFT_UNMATCHED)).isEqualTo(1);
    assertThatThrownBy(
            () ->
                draft.run(
                    Setup.shuffle(),
                    "from: orders",
                    "join: {with: shops, on: shop, kind: left}",
                    "filter: amount > 7"))
        .hasMessageContaining("'x'");
  }

  @Test
  void aRowOnWhichACrossedStepFailsIsNotDropped() {
    assertThatThrownBy(
            () ->
                draft.run(
                    Setup.shuffle(),
                    "from: orders",
                    JOIN,
                    "select: [id, 1 / amount as share]",
                    "filter: id = '1'"))
        .hasMessageContaining("division by zero");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "join: {with: shops, on: shop, kind: left}",
        "join: {with: shops, on: shop, kind: full}",
        "join: {with: shops, on: shop, unique: true}"
      })
  void nothingMovesToASideWhoseRowsMatterUnmatched(String join) throws IOException {
    assertThat(
            draft
                .run(Setup.shuffle(), "from: orders", join, "filter: city = 'Bonn'")
                .plan()
                .toString())
        .doesNotContain("Early");
  }

  @Test
  void nothingCrossesACheckOrLeavesAPublishedTableShort() throws IOException {
    MemoryRun checked =
        draft.run(
            Setup.shuffle(), "from: orders", JOIN, "check: {min-rows: 3}", "filter: city = 'Bonn'");
    draft.table("both", "from: orders", JOIN).table("other", "from: both", "dedup");
    MemoryRun shared = draft.run(Setup.shuffle(), "from: both", "dedup", "filter: city = 'Bonn'");

    assertThat(checked.count("out.3", Measure.ROWS_OUT)).isEqualTo(3);
    assertThat(shared.count("both.2", Measure.ROWS_OUT)).isEqualTo(3);
    assertThat(shared.count("out.2", Measure.ROWS_IN)).isEqualTo(2);
  }

  @Test
  void aConditionOnKeysCrossesAGroupAndAStage() throws IOException {
    MemoryRun run =
        draft.run(
            Setup.shuffle(),
            "from: orders",
            JOIN,
            "group: {by: [city], compute: [count(*) as n]}",
            "filter: city = 'Graz' and n > 0");

    assertThat(run.lines()).containsExactly("Graz,1");
    assertThat(run.count("out.2", Measure.RIGHT_ROWS_IN)).isEqualTo(1);
  }

  @Test
  void eachSideGetsWhatAnOrDemandsOfIt() throws IOException {
    MemoryRun run =
        draft.run(
            Setup.shuffle(),
            "from: orders",
            JOIN,
            "filter: (id = '1' and city = 'Bonn') or (id = '3' and city = 'Bonn')");

    assertThat(run.lines()).containsExactly("1,s1,10,Bonn");
    assertThat(run.count("out.2", Measure.ROWS_IN)).isEqualTo(2);
    assertThat(run.count("out.2", Measure.RIGHT_ROWS_IN)).isEqualTo(1);
  }

  @Test
  void aWhereOnTheRightOfALeftJoinThinsThatSideAlone() throws IOException {
    MemoryRun run =
        draft.run(
            Setup.shuffle(),
            "from: orders",
            "join: {with: shops, on: shop, kind: left, where: city = 'Graz' and id <> '1'}");

    assertThat(run.lines())
        .containsExactlyInAnyOrder("1,s1,10,", "2,s1,0,", "3,s2,7,Graz", "4,s3,x,");
    assertThat(run.count("out.2", Measure.ROWS_IN)).isEqualTo(4);
    assertThat(run.count("out.2", Measure.RIGHT_ROWS_IN)).isEqualTo(1);
  }

  @Test
  void anEarlyFilterGuardsEachExpressionOnceAndGivesUpAtTooMany() throws IOException {
    draft.table("good", "from: orders", "filter: amount <> 'x'");
    List<String> same = new ArrayList<>(List.of("from: good", JOIN));
    List<String> different = new ArrayList<>(same);
    for (int i = 0; i < 12; i++) {
      same.add("filter: number(amount) <> " + (100 + i));
      different.add("filter: amount + " + i + " <> 100");
    }

    assertThat(guards(same)).hasSize(12).allMatch(count -> count <= 1);
    assertThat(guards(different)).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  private List<Integer> guards(List<String> steps) throws IOException {
    return draft.run(Setup.roomy(), steps.toArray(String[]::new)).plan().parts().stream()
        .filter(EarlyFilterNode.class::isInstance)
        .map(node -> ((EarlyFilterNode) node).guards.size())
        .toList();
  }

  @Test
  void aColumnThatIsDoubledAgainAndAgainIsNotWrittenOut() throws IOException {
    List<String> steps = new ArrayList<>(List.of("from: orders", JOIN));
    steps.addAll(Collections.nCopies(60, "select: ['coalesce(id, id) as id']"));
    steps.add("filter: id = '3'");

    assertThat(draft.run(Setup.roomy(), steps.toArray(String[]::new)).lines()).containsExactly("3");
  }
}
