package io.howdah.format.block;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.BatchWriter;
import io.howdah.batch.SpeltRows;
import io.howdah.format.DataFile;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.fs.PlainLocalFileSystem;
import io.howdah.table.TestFolder;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockFileTest {
  private static final List<Column> COLUMNS =
      Column.numbered(Schema.untyped(List.of("a", "b")).columns());

  @TempDir File folder;

  private final Configuration configuration = new Configuration();

  @BeforeEach
  void useThePlainFileSystem() {
    PlainLocalFileSystem.install(configuration);
  }

  @Test
  void slicesOfEverySizeGiveEachRowOnce() throws IOException {
    List<List<String>> rows =
        List.of(Arrays.asList(null, ""), Arrays.asList("", null), Arrays.asList("象\0", "\"\n,"));
    DataFile file = write(rows);

    for (long size = 1; size <= file.length(); size++) {
      assertThat(readInSlices(file, size)).as("slices of %d", size).isEqualTo(rows);
    }
  }

  @Test
  void aCutAnywhereNearASyncMarkLosesAndRepeatsNothing() throws IOException {
    List<List<String>> rows =
        List.of(
            Arrays.asList("1", "x".repeat(140_000)),
            Arrays.asList("2", "y".repeat(140_000)),
            Arrays.asList("3", null));
    DataFile file = write(rows);

    for (long cut = 140_050; cut < 140_200; cut++) {
      assertThat(readInSlices(file, cut)).as("slices of %d", cut).isEqualTo(rows);
    }
    assertThat(read(new Slice(file, 0, 140_050))).hasSize(1);
    assertThat(read(new Slice(file, 140_200, file.length()))).hasSize(1);
  }

  @Test
  void aLargeBatchIsNotPackedAsOneBlock() throws IOException {
    List<List<String>> rows = Collections.nCopies(24, List.of("k", "x".repeat(1 << 20)));
    try (BatchWriter writer =
        BlockFile.create(configuration, new Path(folder.getPath(), "part"), COLUMNS)) {
      writer.accept(SpeltRows.batch(Column.types(COLUMNS), rows));
    }
    DataFile file = BlockFile.list(configuration, new Path(folder.getPath())).get(0);

    assertThat(read(new Slice(file, 0, 1_000)).size()).isEqualTo(12);
    assertThat(readInSlices(file, 8 << 20).equals(rows)).isTrue();
  }

  @Test
  void aFileWithNoRowsGivesNone() throws IOException {
    assertThat(read(Slice.whole(write(List.of())))).isEmpty();
    assertThat(BlockFile.list(configuration, new Path(folder.getPath(), "absent"))).isEmpty();
  }

  @Test
  void typedColumnsAreFoundByTheirIds() throws IOException {
    Column amount = new Column(7, "amount", DataType.NUMBER);
    Column day = new Column(3, "day", DataType.DATE);
    Column ratio = new Column(200, "ratio", DataType.DOUBLE);
    String large = "1" + "0".repeat(30) + ".5";
    Slice file =
        Slice.whole(
            write(
                List.of(amount, day, ratio),
                TestFolder.rows("1|2014-01-02|NaN", "0.25|~|-0.1", large + "|0001-01-01|~")));

    assertThat(read(file, List.of(ratio, amount, ratio)))
        .isEqualTo(TestFolder.rows("NaN|1|NaN", "-0.1|0.25|-0.1", "~|" + large + "|~"));
    assertThat(read(file, List.of())).containsExactly(List.of(), List.of(), List.of());
  }

  private DataFile write(List<List<String>> rows) throws IOException {
    return write(COLUMNS, rows);
  }

  private DataFile write(List<Column> columns, List<List<String>> rows) throws IOException {
    try (BatchWriter writer =
        BlockFile.create(configuration, new Path(folder.getPath(), "part"), columns)) {
      for (List<String> row : rows) {
        writer.accept(SpeltRows.batch(Column.types(columns), List.of(row)));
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
    return read(slice, COLUMNS);
  }

  private List<List<String>> read(Slice slice, List<Column> columns) throws IOException {
    try (SliceReader reader = BlockFile.open(configuration, slice, columns, 2)) {
      return TestFolder.drain(reader, columns);
    }
  }
}
