package io.howdah.inmemory;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The rows that a stage stores for later ones, each value packed as a block file packs it. */
final class StoredRows implements BatchSink {
  private final List<Column> columns;
  private final List<byte[][]> rows = new ArrayList<>();

  StoredRows(List<Column> columns) {
    this.columns = columns;
  }

  @Override
  public void accept(Batch batch) {
    ByteSink field = new ByteSink();
    for (int i = 0; i < batch.rows().size(); i++) {
      byte[][] row = new byte[columns.size()][];
      for (int column = 0; column < row.length; column++) {
        field.clear();
        batch.column(column).pack(batch.rows().row(i), field);
        row[column] = field.toArray();
      }
      rows.add(row);
    }
  }

  void read(List<Column> wanted, Split split, int capacity, BatchSink out) throws IOException {
    int[] positions = Column.positions(wanted, columns);
    Batch batch = Batch.of(Column.types(wanted), capacity);
    int end = (int) split.end(rows.size());
    for (int first = (int) split.start(rows.size()); first < end; first += capacity) {
      List<byte[][]> some = rows.subList(first, Math.min(end, first + capacity));
      for (int column = 0; column < positions.length; column++) {
        batch.column(column).reset();
        for (int row = 0; row < some.size(); row++) {
          batch
              .column(column)
              .unpack(row, new ByteSource().at(some.get(row)[positions[column]], 0));
        }
      }
      batch.rows().first(some.size());
      out.accept(batch);
      batch.bad().failIfAny();
    }
  }
}
