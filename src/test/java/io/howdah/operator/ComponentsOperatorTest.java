package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.count.Measure;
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
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentsOperatorTest {
  private static final String COMPONENTS = "components: {from: x, to: y, as: [node, least]}";

  private final Draft draft;

  ComponentsOperatorTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @EverySetup
  void eachNodeGetsTheLeastOfItsComponentByBytes(Setup setup) throws IOException {
    draft.csv("t", "x,y", "9,10", "b,9", "b,9", "z,ab", "z,b", "m,m", "q,p", "p,p", "lone,");

    MemoryRun run = draft.run(setup, "from: t", COMPONENTS);

    assertThat(run.lines())
        .containsExactlyInAnyOrder("10,10", "9,10", "b,10", "z,10", "ab,10", "m,m", "p,p", "q,p");
    assertThat(run.counts())
        .containsEntry(
            "out.2", Map.of("rows-in", 9L, "rows-out", 8L, "null-keys", 1L, "components", 3L));
  }

  @EverySetup
  void typedNodesOrderByValue(Setup setup) throws IOException {
    for (String types : List.of("{x: int}", "{x: double, y: double}")) {
      String input = "t" + types.length();
      draft
          .csv(input, "x,y", "10,9.0", "9,100", "-1,-2.5", "-1,0.5")
          .option(input, "types: " + types);

      assertThat(draft.run(setup, "from: " + input, COMPONENTS).lines())
          .containsExactlyInAnyOrder("9,9", "10,9", "100,9", "-2.5,-2.5", "-1,-2.5", "0.5,-2.5");
    }
  }

  @EverySetup
  void noEdgesGiveNoRows(Setup setup) throws IOException {
    assertThat(draft.csv("t", "x,y").run(setup, "from: t", COMPONENTS).lines()).isEmpty();
  }

  @Test
  void oneTaskRunsOnDiskWhatOutgrowsMemory() throws IOException {
    draft
        .csv("t", "x,y", Draft.rows(300, node -> node + "," + (node + 2)))
        .option("t", "types: {x: int, y: int}");

    MemoryRun run = draft.run(Setup.outgrown(), "from: t", COMPONENTS);

    assertThat(run.count("out.2", Measure.WALKED_ON_DISK)).isEqualTo(1);
    assertThat(run.count("out.2", Measure.COMPONENTS)).isEqualTo(2);
    assertThat(run.lines())
        .containsExactlyInAnyOrderElementsOf(Draft.rows(302, node -> node + "," + node % 2));
  }

  /** No task can hold enough neighbours to shorten it much. */
  @ParameterizedTest
  @CsvSource({"chain,false", "chain,true", "star,false", "star,true"})
  void theRoundsGrowWithTheLogarithmOfTheNodes(String shape, boolean scattered) throws IOException {
    int bits = 12;
    int count = 1 << bits;
    Random random = new Random(1);
    List<String> names = new ArrayList<>(Draft.rows(count, String::valueOf));
    if (scattered) {
      Collections.shuffle(names, random);
    }
    List<String> edges =
        new ArrayList<>(
            Draft.rows(
                count - 1,
                node ->
                    names.get(node)
                        + ","
                        + names.get(shape.equals("star") ? count - 1 : node + 1)));
    Collections.shuffle(edges, random);
    draft.csv("t", "x,y", edges).option("t", "types: {x: int, y: int}");

    MemoryRun run = draft.run(Setup.shuffle().memory(20_000).batchRows(100), "from: t", COMPONENTS);

    assertThat(run.lines().stream().sorted())
        .isEqualTo(Draft.rows(count, node -> node + ",0").stream().sorted().toList());
    assertThat(run.jobs()).hasSizeLessThanOrEqualTo(2 * bits + 4);
  }
}
