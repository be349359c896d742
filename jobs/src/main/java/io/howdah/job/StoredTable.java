package io.howdah.job;

import io.howdah.row.Schema;
import io.howdah.table.DataFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns and files of an input or of an earlier stage's rows. */
final class StoredTable {
  /** Null for an input with no files and no {@code columns}. */
  final @Nullable Schema schema;

  final List<DataFile> files;

  StoredTable(@Nullable Schema schema, List<DataFile> files) {
    this.schema = schema;
    this.files = files;
  }
}
