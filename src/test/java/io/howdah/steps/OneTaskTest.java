package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input that one task takes whole, though it fills several buckets. */
class OneTaskTest {
  private static final List<String> KEY = List.of("k");

  @TempDir Path folder;

  @Test
  void everyShufflingStepAgreesWithDuckDb() throws Exception {
    try (Twin twin = new Twin(folder)) {
      TwinTable left = twin.input("l", megabyteAndAHalf(1, "v"), 2);
      TwinTable right = twin.input("r", megabyteAndAHalf(2, "w"), 2);
      twin.output(twin.table("distinct", left).dedup());
      twin.output(twin.table("first", left).dedup(KEY, Sql.all("text(v)")));
      twin.output(twin.table("best", left).top(2, KEY, Sql.all("text(v) desc")));
      twin.output(twin.table("sorted", left).sort(Sql.all("text(k)", "text(v)")));
      twin.output(twin.table("counted", left).group(Sql.all("v"), Sql.all("count(*) as n"), false));
      twin.output(twin.table("joined", left).join(right, KEY, KEY, "full", false));

      List<Json> stages = twin.verify(Tuning.NONE.memory(200_000)).json().objects("stages");

      assertThat(stages).hasSize(6).allMatch(stage -> stage.text("strategy").equals("one-task"));
    }
  }

  @Test
  void aSmallerSplitSizeOrMoreReducersShareTheWorkOut() throws Exception {
    try (Twin twin = new Twin(folder)) {
      twin.output(twin.table("distinct", twin.input("l", megabyteAndAHalf(1, "v"), 1)).dedup());

      for (Tuning tuning : List.of(Tuning.NONE.splits(1 << 20), Tuning.NONE.reducers(2))) {
        assertThat(twin.verify(tuning).stage("distinct").text("strategy")).isEqualTo("shuffle");
      }
    }
  }

  @Test
  void askingForOneReducerLeavesALargerInputItsMappers() throws Exception {
    try (Twin twin = new Twin(folder)) {
      TwinTable input = twin.input("l", megabyteAndAHalf(1, "v"), 1);
      twin.output(twin.table("distinct", input, input, input).dedup());

      Outcome outcome = twin.verify(Tuning.NONE.reducers(1).localMaps(2));

      assertThat(outcome.stage("distinct").text("strategy")).isEqualTo("shuffle");
    }
  }

  private static Table megabyteAndAHalf(long seed, String valueColumn) {
    Random random = new Random(seed);
    Table table = Table.withColumns("k", valueColumn);
    for (int row = 0; row < 3_000; row++) {
      int key = random.nextInt(2_000);
      table.add(key % 50 == 0 ? null : "k" + key, key + "x".repeat(500) + random.nextInt(3));
    }
    return table;
  }
}
