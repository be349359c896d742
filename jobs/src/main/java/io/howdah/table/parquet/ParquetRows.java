package io.howdah.table.parquet;

import io.howdah.error.BadValueException;
import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.jspecify.annotations.Nullable;

/** Some columns of some of a file's row groups. */
public final class ParquetRows {
  private final Iterator<Map.Entry<Long, BlockMetaData>> groups;
  private final ColumnScan[] scans;
  private final Pages pages;
  private final long total;
  private long given;
  private long number;
  private long leftInGroup;

  /** Each group's key is the count of the file's rows before it. */
  ParquetRows(SortedMap<Long, BlockMetaData> groups, ColumnScan[] scans, Pages pages) {
    this.groups = groups.entrySet().iterator();
    this.scans = scans;
    this.pages = pages;
    total = groups.values().stream().mapToLong(BlockMetaData::getRowCount).sum();
  }

  /**
   * Puts the next row's values in the given columns of a row; false at the end.
   *
   * @throws BadValueException if a value has no text. It is null in the row, and reading can go on.
   */
  public boolean next(Row row, int[] columns) throws IOException {
    if (leftInGroup == 0 && !nextGroup()) {
      return false;
    }
    leftInGroup--;
    given++;
    number++;
    BadValueException problem = null;
    for (int i = 0; i < scans.length; i++) {
      try {
        set(row, columns[i], scans[i].next());
      } catch (BadValueException e) {
        row.setNull(columns[i]);
        problem = problem == null ? e : problem;
      }
    }
    if (problem != null) {
      throw problem;
    }
    return true;
  }

  /** The current row's number in the file, from 1. */
  public long number() {
    return number;
  }

  /** The share of the rows that has been read, from 0 to 1. */
  public double progress() {
    return total == 0 ? 1 : (double) given / total;
  }

  private static void set(Row row, int column, @Nullable Span text) {
    if (text == null) {
      row.setNull(column);
    } else {
      row.set(column, text.buffer(), text.start(), text.length());
    }
  }

  private boolean nextGroup() throws IOException {
    if (!groups.hasNext()) {
      return false;
    }
    Map.Entry<Long, BlockMetaData> group = groups.next();
    number = group.getKey();
    leftInGroup = group.getValue().getRowCount();
    for (ColumnScan scan : scans) {
      scan.start(group.getValue(), pages);
    }
    return true;
  }
}
