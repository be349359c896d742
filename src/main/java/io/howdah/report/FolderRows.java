package io.howdah.report;

import static java.util.Objects.requireNonNull;

import io.howdah.publish.PendingCommits;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.table.DataFile;
import io.howdah.table.InputReader;
import io.howdah.table.InputTable;
import io.howdah.table.RowCursor;
import io.howdah.table.Slice;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The rows of a published folder, with its files in name order. */
public final class FolderRows {
  private final Configuration configuration;
  private final Path folder;
  private final InputTable table;

  public FolderRows(Configuration configuration, Path folder) throws IOException {
    this.configuration = configuration;
    this.folder = folder;
    table = InputTable.ofFolder(configuration, folder, new PendingCommits(configuration));
  }

  public Schema schema() {
    return requireNonNull(table.schema(), "Only allow-empty lets a table have no columns");
  }

  /** Gives rows to the sink for as long as more are wanted. */
  public void forEachWhile(RowSink sink, BooleanSupplier wanted) throws IOException {
    InputReader reader =
        new InputReader(
            configuration,
            InputTable.inputFor(folder),
            schema(),
            schema().everyColumn(),
            reject -> {});
    for (DataFile file : table.files()) {
      try (RowCursor cursor = reader.open(Slice.whole(file))) {
        while (cursor.next()) {
          if (!wanted.getAsBoolean()) {
            return;
          }
          sink.accept(cursor.row());
        }
      }
    }
  }
}
