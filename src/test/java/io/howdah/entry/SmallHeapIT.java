package io.howdah.entry;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real heaps that the input does not fit. */
class SmallHeapIT {
  @TempDir Path folder;

  /** The graph's arrays double at fixed sizes, so each heap meets its limit at another point. */
  @ParameterizedTest
  @ValueSource(ints = {150, 175, 205, 240})
  void aGraphMovesToDiskBeforeItFillsTheHeap(int mebibytes) throws IOException {
    List<String> edges =
        IntStream.range(5_000_000, 6_400_000).mapToObj(n -> 2 * n + "," + (2 * n + 1)).toList();
    Files.write(folder.resolve("edges.csv"), edges);
    String hops = "hops --count 1 --columns a,b --from a --to b --as x,y edges.csv out";

    Howdah.Result result =
        Howdah.in(folder)
            .with("HOWDAH_OPTS", "-XX:ActiveProcessorCount=1 -Xmx" + mebibytes + "m")
            .run((hops + " -D howdah.strategy=memory").split(" "))
            .succeeded();

    assertThat(result.stderr()).contains("1,400,000 rows", "one task walked them on disk");
  }

  @Test
  void rowsOfManyMebibytesAreTakenOneTaskAtATime() throws IOException {
    String value = "x".repeat(15 << 20);
    Files.write(
        folder.resolve("in.csv"),
        IntStream.range(0, 6).mapToObj(n -> n % 5 + "," + value).toList());

    Howdah.Result result =
        Howdah.in(folder)
            .with("HOWDAH_OPTS", "-XX:ActiveProcessorCount=2 -Xmx256m")
            .run("dedup", "--columns", "k,v", "in.csv", "out")
            .succeeded();

    assertThat(result.stderr()).contains("5 rows");
  }

  @Test
  void aLongHeldValueIsNotGroupedAWholeBatchAtOnce() throws IOException {
    Files.write(
        folder.resolve("ids.csv"), IntStream.range(0, 1_100).mapToObj(id -> id + ",k").toList());
    Files.writeString(folder.resolve("docs.csv"), "k,doc\nk," + "x".repeat(200_000) + "\n");
    Files.writeString(
        folder.resolve("pipeline.yaml"),
        """
        inputs: {ids: {path: ids.csv, columns: [id, k]}, docs: docs.csv}
        steps:
          out:
            - from: ids
            - join: {with: docs, on: k}
            - group: {by: [id, doc]}
            - select: [id]
        outputs: {out: out}
        """);

    Howdah.Result result =
        Howdah.in(folder)
            .with("HOWDAH_OPTS", "-Xmx256m")
            .run("run", "pipeline.yaml", "-D", "howdah.strategy=memory")
            .succeeded();

    assertThat(result.stdout()).contains("Published 1,100 rows");
  }
}
