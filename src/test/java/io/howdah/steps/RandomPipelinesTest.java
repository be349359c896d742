package io.howdah.steps;

import io.howdah.inmemory.Setup;
import java.nio.file.Path;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Generated pipelines against DuckDB. {@code -Dhowdah.fuzz.rounds=N} tries more seeds, and {@code
 * -Dhowdah.fuzz.first=N} starts at another.
 */
class RandomPipelinesTest {
  /** Hadoop's local runner takes many times as long as a run in memory. */
  private static final int SEEDS_PER_REAL_RUN = 25;

  @TempDir Path folder;

  static IntStream seeds() {
    int first = Integer.getInteger("howdah.fuzz.first", 0);
    return IntStream.range(first, first + Integer.getInteger("howdah.fuzz.rounds", 300));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void rowsAndCountsAreDuckDbs(int seed) throws Exception {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    try (Twin twin = new Twin(folder)) {
      try {
        new RandomPipeline(twin, random).write();
        twin.verify(Setup.random(random));
        twin.verify(seed % 2 == 0 ? Setup.random(random).withoutRules() : Setup.random(random));
        if (seed % SEEDS_PER_REAL_RUN == 0) {
          twin.verify(tuning(seed / SEEDS_PER_REAL_RUN, random));
        }
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError("seed " + seed + " fails:\n" + twin.yaml(), failure);
      }
    }
  }

  private static Tuning tuning(int turn, Random random) {
    return switch (turn % 3) {
      case 0 -> Tuning.NONE;
      case 1 ->
          Tuning.SHUFFLED.reducers(2 + random.nextInt(3)).memory(1_000 + random.nextInt(4_000));
      default -> Tuning.IN_MEMORY.reducers(2).memory(3_000).splits(2_000 + random.nextInt(2_000));
    };
  }
}
