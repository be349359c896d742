package io.howdah.operator.held;

import io.howdah.batch.Dictionary;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSource;
import io.howdah.type.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns that a held side adds to a batch. Their text stays in the table. */
final class HeldColumns {
  /** Up to here, a row's number serves as the dictionary id of its text. */
  private static final int MOST_DICTIONARY_ROWS = 1 << 15;

  final Vector[] vectors;

  private final HeldTable table;
  private final @Nullable Dictionary dictionary;
  private final ByteSource source = new ByteSource();

  HeldColumns(HeldTable table, List<Column> columns, int capacity) {
    this.table = table;
    vectors = Vector.of(Column.types(columns), capacity);
    dictionary = table.rows() <= MOST_DICTIONARY_ROWS ? new Dictionary(table.rows()) : null;
  }

  /** Also gives the numbers of the held rows. Those and the addresses are by row. */
  void fill(Selection rows, int[] addresses, int[] numbers) {
    for (Vector vector : vectors) {
      vector.reset();
      if (dictionary != null && vector instanceof TextVector) {
        ((TextVector) vector).setDictionary(dictionary, numbers);
      }
    }
    for (int from = 0; from < rows.size(); from += HeldTable.RUN) {
      int to = Math.min(rows.size(), from + HeldTable.RUN);
      table.numbers(rows.rows(), from, to, addresses, numbers);
      unpack(rows.rows(), from, to, addresses);
    }
  }

  void setNull(Selection rows) {
    for (Vector vector : vectors) {
      vector.reset();
      for (int i = 0; i < rows.size(); i++) {
        vector.setNull(rows.row(i));
      }
    }
  }

  private void unpack(int[] rows, int from, int to, int[] addresses) {
    for (int i = from; i < to && vectors.length > 0; i++) {
      table.carried(addresses[rows[i]], source);
      for (Vector vector : vectors) {
        vector.unpack(rows[i], source);
      }
    }
  }
}
