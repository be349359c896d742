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
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkOperatorTest {
  /** Enough for a graph to be seen to outgrow memory. */
  private static final int NODES = 70;

  /** Its closure still spills, but not into thousands of files. */
  private static final int RING_MEMORY = 20_000;

  private final Draft draft;

  WalkOperatorTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void hopsCountWalksOverNodesThatAreEqualByValue(Setup setup) throws IOException {
    draft
        .csv("t", "x,y", "1,2.0", "1,02", "1,3", "2,4.50", "3,4.5", "4,1", "1,", "2,1")
        .option("t", "types: {x: int}");

    MemoryRun run = draft.run(setup, "from: t", "hops: {from: x, to: y, as: [a, b], paths: n}");

    assertThat(run.lines()).containsExactlyInAnyOrder("1,4.5,2", "4,2,1", "4,3,1", "2,3,1");
    assertThat(run.counts())
        .containsEntry("out.2", Map.of("rows-in", 8L, "rows-out", 4L, "null-keys", 1L));
  }

  @EverySetup
  void hopsMayGoBothWaysAndLeaveOutEdges(Setup setup) throws IOException {
    draft
        .csv("t", "x,y", "0.1,0.2", "0.2,0.3", "0.3,0.1", "0.3,-0.0")
        .option("t", "types: {x: double, y: double}");

    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "hops: {from: x, to: y, as: [a, b], undirected: true, exclude-linked: true}")
                .lines())
        .containsExactlyInAnyOrder("0.1,0", "0,0.1", "0.2,0", "0,0.2");
  }

  @EverySetup
  void aClosureLinksDatesToTheirMidnights(Setup setup) throws IOException {
    draft
        .csv(
            "t",
            "x,y",
            "2020-01-01,2020-01-02 00:00",
            "2020-01-02,2020-01-03 08:00",
            "2020-01-03,2020-01-01 00:00")
        .option("t", "types: {x: date, y: timestamp}");

    assertThat(
            draft
                .run(
                    setup,
                    "from: t",
                    "closure: {from: x, to: y, as: [a, b], distance: n, exclude-linked: true}")
                .lines())
        .containsExactlyInAnyOrder(
            "2020-01-01 00:00:00,2020-01-03 08:00:00,2",
            "2020-01-03 00:00:00,2020-01-02 00:00:00,2",
            "2020-01-03 00:00:00,2020-01-03 08:00:00,3");
  }

  @EverySetup
  void aClosureGoesRoundALongCycleOnce(Setup setup) throws IOException {
    ring();

    MemoryRun run =
        draft.run(
            setup.memory(RING_MEMORY),
            "from: t",
            "closure: {from: x, to: y, as: [a, b], distance: n}",
            "filter: a = 0");

    assertThat(run.lines())
        .containsExactlyInAnyOrderElementsOf(
            Draft.rows(NODES - 1, row -> "0," + (row + 1) + "," + (row + 1)));
    assertThat(run.counts())
        .containsEntry(
            "out.2", Map.of("rows-in", 70L, "rows-out", 70L * 69, "nodes-on-cycles", 70L));
  }

  @EverySetup
  void aClosureStopsPastMaxRows(Setup setup) throws IOException {
    ring();

    assertThatThrownBy(
            () ->
                draft.run(
                    setup.memory(RING_MEMORY),
                    "from: t",
                    "closure: {from: x, to: y, as: [a, b], max-rows: 500}"))
        .hasMessageContaining("gives more than 500 rows");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 40})
  void aShuffledClosureWritesEachPairAFewTimes(int degree) throws IOException {
    Random random = new Random(degree);
    draft.csv(
        "t", "x,y", Draft.rows(120 * degree, row -> row / degree + "," + random.nextInt(120)));
    String closure = "closure: {from: x, to: y, as: [a, b], distance: n}";

    MemoryRun run = draft.run(Setup.shuffle().memory(8 << 20), "from: t", closure);

    List<String> expected = draft.run(Setup.roomy(), "from: t", closure).lines();
    assertThat(run.lines().stream().sorted().toList())
        .isEqualTo(expected.stream().sorted().toList());
    // A pair takes 11 bytes, and each round sends what it reads twice.
    assertThat(run.shuffledBytes() / 22 / expected.size()).isLessThan(15);
  }

  /** The first round alone would link 900 million pairs. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(60)
  void aShuffledClosureStopsWithinTheRoundThatPassesMaxRows(boolean excludeLinked)
      throws IOException {
    draft.csv("t", "x,y", Draft.rows(30_000, leaf -> "hub," + leaf));
    String closure =
        "closure: {from: x, to: y, as: [a, b], undirected: true, max-rows: 100000, exclude-linked: %s}"
            .formatted(excludeLinked);

    assertThatThrownBy(() -> draft.run(Setup.shuffle().memory(32 << 20), "from: t", closure))
        .hasMessageContaining("gives more than 100000 rows");
  }

  @EverySetup
  void excludedEdgesDoNotCountTowardsMaxRows(Setup setup) throws IOException {
    draft.csv("t", "x,y", Draft.rows(100, row -> row / 10 + "," + row % 10));

    MemoryRun run =
        draft.run(
            setup,
            "from: t",
            "closure: {from: x, to: y, as: [a, b], exclude-linked: true, max-rows: 0}");

    assertThat(run.lines()).isEmpty();
  }

  @Test
  void oneTaskWalksOnDiskWhatOutgrowsMemory() throws IOException {
    ring();

    MemoryRun run =
        draft.run(Setup.outgrown(), "from: t", "hops: {from: x, to: y, as: [a, b], count: 3}");

    assertThat(run.count("out.2", Measure.WALKED_ON_DISK)).isEqualTo(1);
    assertThat(run.lines())
        .containsExactlyInAnyOrderElementsOf(
            Draft.rows(NODES, node -> node + "," + (node + 3) % NODES));
  }

  private void ring() throws IOException {
    draft
        .csv("t", "x,y", Draft.rows(NODES, node -> node + "," + (node + 1) % NODES))
        .option("t", "types: {x: int, y: bigint}");
  }
}
