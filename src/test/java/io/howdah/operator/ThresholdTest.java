package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.inmemory.Draft;
import io.howdah.inmemory.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"number(n)", "number(n) desc", "text(n)", "text(n) desc"})
  void aTopOfAllRowsIsTheStartOfTheirSort(String key) throws IOException {
    Random random = new Random(key.hashCode());
    Draft draft =
        new Draft(folder)
            .csv(
                "t",
                "n,id",
                Draft.rows(
                    3_000, row -> (row % 7 == 0 ? "" : random.nextInt(200) / 4.0) + "," + row));
    String order = "[" + key + ", number(id) desc]";
    List<String> sorted = draft.run(Setup.roomy(), "from: t", "sort: " + order).lines();

    for (int count : List.of(1, 20, 2_900)) {
      assertThat(
              draft
                  .run(
                      Setup.shuffle().batchRows(100),
                      "from: t",
                      "top: {count: " + count + ", order: " + order + "}")
                  .lines())
          .containsExactlyInAnyOrderElementsOf(sorted.subList(0, count));
    }
  }
}
