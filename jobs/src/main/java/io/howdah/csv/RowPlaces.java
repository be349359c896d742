package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Where the rows of a batch stand in their file, for the few that turn out to be bad. */
final class RowPlaces {
  private final long[] offsets;
  private final int[] starts;
  private final int[] ends;

  RowPlaces(int capacity) {
    offsets = new long[capacity];
    starts = new int[capacity];
    ends = new int[capacity];
  }

  void note(int row, Scanner record) {
    note(row, record.offset(), record.textStart(), record.textEnd());
  }

  /** The start and the end are in the scanner's window. */
  void note(int row, long offset, int start, int end) {
    offsets[row] = offset;
    starts[row] = start;
    ends[row] = end;
  }

  long offset(int row) {
    return offsets[row];
  }

  /** The row as it stands in the file, while the scanner's window has not moved. */
  String text(int row, Scanner scanner) {
    return new String(scanner.lines.bytes(), starts[row], ends[row] - starts[row], UTF_8);
  }
}
