package io.howdah.table;

import io.howdah.error.BadValueException;
import io.howdah.row.Row;
import io.howdah.text.TextRows;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of one slice of a text file. */
final class TextCursor implements RowCursor {
  private final TextRows rows;
  private final Slice slice;
  private final StoredFile stored;
  private final int[] fields;
  private final int[] columns;
  private final Row row;
  private final Reject.@Nullable Sink rejects;
  private final TextRows.BadRows badRows = this::reject;
  private boolean ended;

  TextCursor(
      TextRows rows,
      Slice slice,
      StoredFile stored,
      Projection projection,
      Reject.@Nullable Sink rejects) {
    this.rows = rows;
    this.slice = slice;
    this.stored = stored;
    this.rejects = rejects;
    fields = projection.fields;
    columns = projection.columns;
    row = projection.row;
  }

  @Override
  public boolean next() throws IOException {
    if (ended || !rows.next(badRows)) {
      ended = true;
      return false;
    }
    rows.copy(fields, row, columns);
    return true;
  }

  @Override
  public Row row() {
    return row;
  }

  @Override
  public void reject(BadValueException problem) throws IOException {
    if (rejects == null) {
      throw rows.failure(problem);
    }
    String file = PathResolver.shown(slice.file().path());
    rejects.accept(new Reject(file, rows.offset(), problem.problem(), rows.text()));
  }

  @Override
  public long bytesRead() {
    if (ended) {
      return slice.length();
    }
    long position = slice.file().splittable() ? rows.nextOffset() : stored.position();
    return Math.min(slice.length(), position - slice.start());
  }

  @Override
  public long emptyLines() {
    return rows.emptyLines();
  }

  @Override
  public long titleLines() {
    return rows.titleLines();
  }

  @Override
  public long trailerLines() {
    return rows.trailerLines();
  }

  @Override
  public long paddedRows() {
    return rows.paddedRows();
  }

  @Override
  public long truncatedRows() {
    return rows.truncatedRows();
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
