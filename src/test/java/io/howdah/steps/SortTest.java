package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SortTest {
  @TempDir Path folder;

  @Test
  void partFilesShareTheRowsAndFollowEachOtherInOrder() throws Exception {
    Table rows = Table.withColumns("n", "v");
    Random random = new Random(1);
    for (int row = 0; row < 600; row++) {
      rows.add(
          row % 20 == 0 ? null : random.nextInt(200) - 100 + ".5",
          "same start ".repeat(15) + random.nextInt(500));
    }
    try (Twin twin = new Twin(folder)) {
      TwinTable input = twin.input("rows", rows, 2);
      twin.output(twin.table("many", input).sort(Sql.all("number(n) desc")));
      twin.output(twin.table("long-keys", input).sort(Sql.all("text(v)", "number(n)")));
      twin.output(twin.table("one", input).sort(Sql.all("number(n)", "text(v) desc")), true);

      twin.verify(Tuning.NONE.reducers(11).memory(4_000).splits(40_000));
    }

    assertThat(Table.parts(folder.resolve("out/many")))
        .hasSize(11)
        .allSatisfy(part -> assertThat(Table.ofFile(part).rows()).hasSizeBetween(20, 110));
  }
}
