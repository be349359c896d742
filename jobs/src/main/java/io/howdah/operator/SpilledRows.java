package io.howdah.operator;

import io.howdah.block.Scratch;
import io.howdah.block.SpillFile;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.io.Closeable;
import java.io.IOException;

/** Rows on a task's disk, written once and then read any number of times. */
public final class SpilledRows implements RowSink, Closeable {
  private final Schema schema;
  private final Layout layout;
  private final SpillFile file;

  public SpilledRows(Schema schema, Scratch scratch) throws IOException {
    this.schema = schema;
    layout = Layout.keyed(new int[0], schema.everyColumn());
    file = new SpillFile(scratch);
  }

  @Override
  public void accept(Row row) throws IOException {
    file.accept(layout.encode(row));
  }

  public void replay(RowSink out) throws IOException {
    file.replay(layout.decodingInto(out, schema));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
