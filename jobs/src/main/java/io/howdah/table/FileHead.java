package io.howdah.table;

import io.howdah.json.Json;
import io.howdah.row.Schema;
import org.jspecify.annotations.Nullable;

/** What a format learnt from the head of one file. */
final class FileHead {
  final String format;

  /** Null for a file that has no rows and does not name its columns. */
  final @Nullable Schema columns;

  final boolean splittable;

  /** Comes back to the format in {@link DataFile#layout}. */
  final Json layout;

  FileHead(String format, @Nullable Schema columns, boolean splittable, Json layout) {
    this.format = format;
    this.columns = columns;
    this.splittable = splittable;
    this.layout = layout;
  }
}
