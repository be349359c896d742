package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.howdah.steps.TwinTable.Graph;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HopsTest {
  @TempDir Path folder;

  static Stream<Arguments> ways() {
    return Stream.of(1, 2, 3)
        .flatMap(
            count ->
                Stream.of(
                    arguments(
                        count, Tuning.NONE.reducers(2), "the edges should take at most [^;]*"),
                    arguments(
                        count, Tuning.IN_MEMORY.reducers(2).memory(1_500), ".*walked them on disk"),
                    arguments(count, Tuning.NONE.memory(1_500), ".*one task is quickest"),
                    arguments(count, Tuning.SHUFFLED.reducers(2).memory(1_500), ".* to shuffle")));
  }

  @ParameterizedTest
  @MethodSource("ways")
  void everyOptionAgreesWithDuckDb(int count, Tuning tuning, String reason) throws Exception {
    Table edges = Table.withColumns("x", "y").add("1", "1").add("1", null).add(null, "2");
    Random random = new Random(count);
    IntStream.range(0, 100)
        .forEach(edge -> edges.add("" + random.nextInt(25), "" + random.nextInt(25)));
    try (Twin twin = new Twin(folder)) {
      TwinTable input = twin.input("edges", edges, 1);
      twin.output(twin.table("plain", input).hops(new Graph("x", "y", false, false, false), count));
      twin.output(
          twin.table("unlinked", input).hops(new Graph("y", "x", false, true, true), count));
      twin.output(
          twin.table("both-ways", input).hops(new Graph("x", "y", true, count > 1, true), count));

      assertThat(twin.verify(tuning).stage("plain").text("reason")).matches(reason);
    }
  }
}
