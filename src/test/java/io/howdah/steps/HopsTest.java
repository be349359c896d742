package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.steps.TwinTable.Graph;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HopsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"in-memory, 1", "in-memory, 3", "shuffle, 1", "shuffle, 2", "shuffle, 3"})
  void everyOptionAgreesWithDuckDb(String strategy, int count) throws Exception {
    Table edges = Table.withColumns("x", "y").add("1", "1").add("1", null).add(null, "2");
    Random random = new Random(count);
    IntStream.range(0, 50)
        .forEach(edge -> edges.add("" + random.nextInt(15), "" + random.nextInt(15)));
    try (Twin twin = new Twin(folder)) {
      TwinTable input = twin.input("edges", edges, 1);
      twin.output(twin.table("plain", input).hops(new Graph("x", "y", false, false, false), count));
      twin.output(
          twin.table("unlinked", input).hops(new Graph("y", "x", false, true, true), count));
      twin.output(
          twin.table("both-ways", input).hops(new Graph("x", "y", true, count > 1, true), count));

      Outcome outcome =
          twin.verify(
              (strategy.equals("shuffle") ? Tuning.SHUFFLED.memory(1_500) : Tuning.NONE)
                  .reducers(2));

      assertThat(outcome.stage("plain").text("strategy")).isEqualTo(strategy);
    }
  }
}
