package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.steps.TwinTable.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClosureTest {
  private static final Graph WITH_DISTANCE = new Graph("child", "parent", false, false, true);
  private static final Tuning TOO_LITTLE_MEMORY = Tuning.NONE.memory(2_000).reducers(2);

  private static final Tuning OUTGROWN = Tuning.IN_MEMORY.memory(1_000).reducers(2);

  @TempDir Path folder;

  static List<Tuning> tunings() {
    return List.of(Tuning.NONE.reducers(3), TOO_LITTLE_MEMORY, Tuning.NONE.memory(2_000), OUTGROWN);
  }

  @Test
  void edgesThatFitTakeOneJob() throws Exception {
    Outcome outcome = verify(chain(60), WITH_DISTANCE, Tuning.NONE);

    assertThat(outcome.err().lines())
        .singleElement()
        .asString()
        .contains("ClosureJob", "in-memory");
  }

  @Test
  void longNamesNeedRoomToGrow() throws Exception {
    Table edges = Table.withColumns("child", "parent").add("c".repeat(5_000), "p".repeat(5_000));

    Outcome outcome = verify(edges, WITH_DISTANCE, Tuning.NONE.memory(15_000));

    assertThat(outcome.stage("pairs").text("reason")).contains("not held in memory");
  }

  @Test
  void computedNamesCountAtTheirOwnLength() throws IOException {
    chain(2).write(folder.resolve("edges"), 1);
    String padded =
        "    - select: [child || '%1$s' as child, parent || '%1$s' as parent]\n"
            .formatted("x".repeat(5_000));
    String pipeline = limitedTo(3).replace("    - closure:", padded + "    - closure:");

    Outcome outcome = Outcome.ofRun(folder, pipeline, Tuning.NONE.memory(15_000)).succeeded();

    assertThat(outcome.stage("pairs").text("reason")).contains("not held in memory");
  }

  /** The sample ends with the long rows, and takes the short ones after them for a few more. */
  @Test
  void aGraphThatOutgrowsItsSampleIsWalkedOnDisk() throws Exception {
    Table edges = Table.withColumns("child", "parent", "note");
    IntStream.range(0, 6_000)
        .forEach(
            node ->
                edges.add(
                    "" + node,
                    node % 4 == 3 ? "root" : "" + (node + 1),
                    node < 1_000 ? "x".repeat(140) : null));

    Outcome outcome = verify(edges, WITH_DISTANCE, Tuning.NONE.memory(250_000).reducers(3));

    assertThat(outcome.stage("pairs").text("reason")).endsWith("one task walked them on disk");
  }

  @ParameterizedTest
  @CsvSource({"31, 6", "32, 7"})
  void otherwiseEachRoundDoublesTheLength(int edges, int rounds) throws Exception {
    Outcome outcome = verify(chain(edges), WITH_DISTANCE, TOO_LITTLE_MEMORY);

    assertThat(outcome.stage("pairs").text("reason"))
        .startsWith(rounds + " rounds of path doubling");
    assertThat(outcome.err().lines()).hasSize(rounds + 1);
  }

  @ParameterizedTest
  @MethodSource("tunings")
  void nodesOnCyclesAreCountedAndNeverPairedWithThemselves(Tuning tuning) throws Exception {
    Table edges =
        chain(80).add("8", "4").add("15", "15").add("x", "y").add("y", "x").add("x", null);

    Outcome outcome = verify(edges, new Graph("child", "parent", false, true, true), tuning);

    assertThat(outcome.counts().get("pairs.2")).containsEntry("nodes-on-cycles", 5L + 1 + 2);
  }

  @ParameterizedTest
  @MethodSource("tunings")
  void oneRowPastMaxRowsFailsTheRun(Tuning tuning) throws IOException {
    chain(80).write(folder.resolve("edges"), 1);

    assertThat(Outcome.ofRun(folder, limitedTo(80 * 81 / 2 - 1), tuning).error(1))
        .contains("pairs.2", "gives more than 3239 rows", "fix: raise max-rows");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void maxRowsStopsTheRoundsAsSoonAsItIsPassed() throws IOException {
    chain(1_000).write(folder.resolve("edges"), 1);

    Outcome outcome = Outcome.ofRun(folder, limitedTo(1_500), Tuning.SHUFFLED);

    assertThat(outcome.error(1)).contains("gives more than 1500 rows");
    assertThat(outcome.err()).contains("round-1").doesNotContain("round-3");
  }

  private static String limitedTo(int rows) {
    return """
        name: limited
        inputs: {edges: edges}
        steps:
          pairs:
            - from: edges
            - closure: {from: child, to: parent, as: [a, b], max-rows: %d}
        outputs: {pairs: out}
        """
        .formatted(rows);
  }

  private static Table chain(int edges) {
    Table table = Table.withColumns("child", "parent");
    IntStream.range(0, edges)
        .forEach(node -> table.add(String.valueOf(node), String.valueOf(node + 1)));
    return table;
  }

  private Outcome verify(Table edges, Graph graph, Tuning tuning) throws Exception {
    try (Twin twin = new Twin(folder)) {
      twin.output(twin.table("pairs", twin.input("edges", edges, 1)).closure(graph));
      return twin.verify(tuning);
    }
  }
}
