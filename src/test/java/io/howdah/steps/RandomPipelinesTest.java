package io.howdah.steps;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated pipelines against DuckDB. {@code -Dhowdah.fuzz.rounds=N} tries more seeds. */
class RandomPipelinesTest {
  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("howdah.fuzz.rounds", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void rowsAndCountsAreDuckDbsUnderEveryTuning(int seed) throws Exception {
    Random random = new Random(new Random(seed).nextLong());
    try (Twin twin = new Twin(folder)) {
      new RandomPipeline(twin, random).write();

      twin.verify(Tuning.NONE);
      twin.allowBadRows();
      twin.verify(
          Tuning.SHUFFLED.reducers(2 + random.nextInt(3)).memory(1_000 + random.nextInt(4_000)));
      twin.verify(Tuning.IN_MEMORY.reducers(2).memory(3_000).splits(2_000 + random.nextInt(2_000)));
    }
  }
}
