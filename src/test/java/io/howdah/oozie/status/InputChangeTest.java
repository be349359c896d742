package io.howdah.oozie.status;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.account.FileReport;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;

class InputChangeTest {
  @Test
  void findsWhatWasAddedChangedOrRemoved() {
    List<FileReport> read =
        Stream.of("/same", "/longer", "/touched", "/gone")
            .map(path -> new FileReport(path, 10, 1000))
            .toList();

    List<FileStatus> now =
        List.of(
            file("/same", 10, 1000),
            file("/longer", 11, 1000),
            file("/touched", 10, 2000),
            file("/new", 1, 1),
            file("/empty", 0, 1));

    assertThat(InputChange.between(read, now))
        .containsExactly(
            new InputChange("/gone", InputChange.Kind.REMOVED),
            new InputChange("/longer", InputChange.Kind.CHANGED),
            new InputChange("/new", InputChange.Kind.ADDED),
            new InputChange("/touched", InputChange.Kind.CHANGED));
  }

  @Test
  void aFileThatTwoInputsReadIsUnchanged() {
    FileReport read = new FileReport("/a", 1, 1);

    assertThat(
            InputChange.between(List.of(read, read), List.of(file("/a", 1, 1), file("/a", 1, 1))))
        .isEmpty();
  }

  private static FileStatus file(String path, long length, long modified) {
    return new FileStatus(length, false, 1, 1, modified, new Path(path));
  }
}
