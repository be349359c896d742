package io.howdah.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.row.Row;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockFileTest {
  @TempDir File folder;

  private final Configuration configuration = new Configuration();

  @BeforeEach
  void useThePlainFileSystem() {
    PlainLocalFileSystem.install(configuration);
  }

  @Test
  void slicesOfEverySizeGiveEachRowOnce() throws IOException {
    List<Row> rows = List.of(Row.of(null, ""), Row.of("", null), Row.of("象\0", "\"\n,"));
    DataFile file = write(rows);

    for (long size = 1; size <= file.length(); size++) {
      assertThat(readInSlices(file, size)).as("slices of %d", size).isEqualTo(texts(rows));
    }
  }

  @Test
  void aCutAnywhereNearASyncMarkLosesAndRepeatsNothing() throws IOException {
    List<Row> rows =
        List.of(
            Row.of("1", "x".repeat(140_000)), Row.of("2", "y".repeat(140_000)), Row.of("3", null));
    DataFile file = write(rows);

    for (long cut = 140_050; cut < 140_200; cut++) {
      assertThat(readInSlices(file, cut)).as("slices of %d", cut).isEqualTo(texts(rows));
    }
    assertThat(read(new Slice(file, 0, 140_050))).hasSize(1);
    assertThat(read(new Slice(file, 140_200, file.length()))).hasSize(1);
  }

  @Test
  void aFileWithNoRowsGivesNone() throws IOException {
    assertThat(read(Slice.whole(write(List.of())))).isEmpty();
    assertThat(BlockFile.list(configuration, new Path(folder.getPath(), "absent"))).isEmpty();
  }

  private DataFile write(List<Row> rows) throws IOException {
    try (RowWriter writer = BlockFile.create(configuration, new Path(folder.getPath(), "part"))) {
      for (Row row : rows) {
        writer.accept(row);
      }
    }
    return BlockFile.list(configuration, new Path(folder.getPath())).get(0);
  }

  private List<List<String>> readInSlices(DataFile file, long size) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (long start = 0; start < file.length(); start += size) {
      rows.addAll(read(new Slice(file, start, Math.min(start + size, file.length()))));
    }
    return rows;
  }

  private List<List<String>> read(Slice slice) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try (RowCursor cursor = BlockFile.open(configuration, slice, 2)) {
      while (cursor.next()) {
        rows.add(cursor.row().texts());
      }
    }
    return rows;
  }

  private static List<List<String>> texts(List<Row> rows) {
    return rows.stream().map(Row::texts).toList();
  }
}
