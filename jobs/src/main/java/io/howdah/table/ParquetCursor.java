package io.howdah.table;

import static java.util.stream.Collectors.joining;

import io.howdah.error.BadValueException;
import io.howdah.error.RunException;
import io.howdah.row.Row;
import io.howdah.table.parquet.ParquetRows;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;

/** The rows of one slice of a Parquet file. A row's place is its number. */
final class ParquetCursor implements RowCursor {
  private final ParquetRows rows;
  private final WatchedStream file;
  private final Reading reading;
  private final Slice slice;
  private final int[] columns;
  private final Row row;

  ParquetCursor(
      ParquetRows rows, WatchedStream file, Reading reading, Slice slice, Projection projection) {
    this.rows = rows;
    this.file = file;
    this.reading = reading;
    this.slice = slice;
    columns = projection.columns;
    row = projection.row;
  }

  @Override
  public boolean next() throws IOException {
    while (true) {
      try {
        if (!rows.next(row, columns)) {
          return false;
        }
        break;
      } catch (BadValueException e) {
        reject(e);
      } catch (IOException | RuntimeException e) {
        file.rethrowFailure();
        throw ParquetFormat.damaged(place(), e);
      }
    }
    requireWithinLimit();
    return true;
  }

  @Override
  public Row row() {
    return row;
  }

  @Override
  public void reject(BadValueException problem) throws IOException {
    if (reading.rejects == null) {
      throw failure(problem.getMessage() + "\n  fix: or set such rows aside, with bad-rows: N");
    }
    String text =
        Arrays.stream(columns)
            .mapToObj(column -> Objects.toString(row.text(column), ""))
            .collect(joining(","));
    reading.rejects.accept(
        new Reject(
            PathResolver.shown(slice.file().path()), rows.number(), problem.problem(), text));
  }

  /** Row groups reach beyond the slice, so this is the slice's share of rows, in its bytes. */
  @Override
  public long bytesRead() {
    return (long) Math.ceil(slice.length() * rows.progress());
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void requireWithinLimit() {
    long bytes = 0;
    for (int column : columns) {
      bytes += row.length(column);
    }
    if (bytes > Row.MOST_BYTES) {
      throw failure(
          "the row is longer than the limit of 16 MiB\n  fix: leave its longest column out with select");
    }
  }

  private RunException failure(String problem) {
    return new RunException(place() + ", row " + rows.number() + ": " + problem);
  }

  private String place() {
    return ParquetFormat.place(reading.input, slice.file().path());
  }
}
