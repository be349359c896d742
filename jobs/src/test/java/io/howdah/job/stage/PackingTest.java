package io.howdah.job.stage;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.format.Slice;
import io.howdah.table.DataFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackingTest {
  private static final long MIB = 1 << 20;

  @Test
  void theGroupsTileEveryFileAndCutOnlyThoseThatCanBeSplit() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      List<Part> files = new ArrayList<>();
      for (int file = random.nextInt(20); file > 0; file--) {
        files.add(file(file, random.nextInt(1 << random.nextInt(23)), random.nextBoolean()));
      }

      List<List<Part>> groups = Packing.pack(files, 50_000 + random.nextInt(1 << 21));

      assertThat(groups).noneMatch(List::isEmpty);
      for (Part file : files) {
        assertTiled(
            file,
            groups.stream().flatMap(List::stream).filter(part -> part.scan == file.scan).toList());
      }
    }
  }

  @Test
  void aLargeFileIsCutAtMultiplesOfTheTarget() {
    assertThat(Packing.pack(List.of(file(0, 5 * MIB, true)), 2 * MIB))
        .extracting(group -> group.get(0).slice.start())
        .containsExactly(0L, 2 * MIB, 4 * MIB);
  }

  @Test
  void aFileIsNotCutFinerThanItsRowGroups() {

    Slice file = Slice.whole(DataFiles.splittable("/0", 9 * MIB + 1_000, 3 * MIB));

    assertThat(Packing.pack(List.of(new Part(0, file)), MIB))
        .extracting(group -> group.get(0).slice.start())
        .containsExactly(0L, 3 * MIB, 6 * MIB);
  }

  @Test
  void smallFilesShareATaskButOpeningThemCounts() {
    List<Part> files = IntStream.range(0, 320).mapToObj(file -> file(file, 0, true)).toList();

    assertThat(Packing.pack(files, MIB)).hasSize(10);
  }

  @Test
  void withNoLimitTheFilesStayWholeAndInOrder() {
    List<Part> files = List.of(file(0, 1, true), file(1, 1L << 40, true), file(2, 1, false));

    assertThat(Packing.pack(files, Long.MAX_VALUE))
        .singleElement()
        .satisfies(
            group -> assertThat(group).extracting(part -> part.scan).containsExactly(0, 1, 2));
  }

  private static void assertTiled(Part file, List<Part> parts) {
    long covered = 0;
    for (Part part : parts) {
      assertThat(part.slice.start()).isEqualTo(covered);
      covered = part.slice.end();
    }
    assertThat(covered).isEqualTo(file.slice.end());
    assertThat(parts.size()).isBetween(1, file.slice.file().splittable() ? Integer.MAX_VALUE : 1);
  }

  private static Part file(int number, long length, boolean splittable) {
    return new Part(
        number,
        Slice.whole(
            splittable
                ? DataFiles.splittable("/" + number, length, 1)
                : DataFiles.unsplittable("/" + number, length)));
  }
}
