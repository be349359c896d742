package io.howdah.expression.kernel;

import io.howdah.batch.Batch;
import io.howdah.batch.Dictionary;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.type.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates an expression of one text column once for each entry of that column's dictionary, where
 * it has one, and that of a date column once for each day. An entry is evaluated when a row first
 * has it, so no other can be a bad value.
 */
final class OncePerEntry extends Kernel {
  private static final int MOST_ENTRIES = 1 << 16;
  private static final long MOST_KEPT_BYTES = 4 << 20;

  private final int column;
  private final Kernel kernel;
  private final DataType type;
  private final int capacity;
  private @Nullable Memo memo;
  private @Nullable DayIds days;
  private long rowsOfDates;

  OncePerEntry(int column, Kernel kernel, DataType type, int capacity) {
    this.column = column;
    this.kernel = kernel;
    this.type = type;
    this.capacity = capacity;
  }

  @Override
  public Vector evaluate(Batch batch, Selection rows) {
    Vector values = batch.column(column);
    if (values instanceof TextVector) {
      TextVector text = (TextVector) values;
      return evaluate(batch, rows, text.dictionary(), text.ids());
    }
    rowsOfDates += rows.size();
    if (rowsOfDates <= DayIds.DAYS) {
      // A sample or a small partition would not repay the room for every day.
      return kernel.evaluate(batch, rows);
    }
    if (days == null) {
      days = new DayIds(capacity);
    }
    return evaluate(
        batch, rows, days.number((NumberVector) values, rows) ? days.dictionary : null, days.ids);
  }

  private Vector evaluate(Batch batch, Selection rows, @Nullable Dictionary dictionary, int[] ids) {
    if (dictionary == null || dictionary.size() > MOST_ENTRIES) {
      return kernel.evaluate(batch, rows);
    }
    if (memo == null || !memo.dictionary.equals(dictionary)) {
      memo = new Memo(dictionary);
    }
    return memo.usable && memo.learn(batch, rows, ids)
        ? memo.lookUp(rows, ids)
        : kernel.evaluate(batch, rows);
  }

  /** The results for one dictionary. */
  private final class Memo {
    final Dictionary dictionary;

    /** The results have the same ids, but other values. */
    private final Dictionary ofResults;

    private final Vector results;
    private final boolean[] seen;
    private final Selection firsts = new Selection(capacity);
    private final Vector out = Vector.of(type, capacity);
    private long keptBytes;

    /** False after a bad value, whose every row has to be marked, or too much text. */
    boolean usable = true;

    Memo(Dictionary dictionary) {
      this.dictionary = dictionary;
      ofResults = new Dictionary(dictionary.size());
      results = Vector.of(type, dictionary.size());
      seen = new boolean[dictionary.size()];
    }

    boolean learn(Batch batch, Selection rows, int[] ids) {
      firsts.resize(0);
      for (int i = 0; i < rows.size(); i++) {
        int row = rows.row(i);
        if (!seen[ids[row]]) {
          seen[ids[row]] = true;
          firsts.add(row);
        }
      }
      if (firsts.size() > 0) {
        // It stays unusable if the kernel throws.
        usable = false;
        usable = keep(batch, kernel.evaluate(batch, firsts), ids);
      }
      return usable;
    }

    private boolean keep(Batch batch, Vector values, int[] ids) {
      for (int i = 0; i < firsts.size(); i++) {
        int row = firsts.row(i);
        if (batch.bad().has(row)) {
          return false;
        }
        results.keep(ids[row], values, row);
      }
      keptBytes += values.bytes(firsts);
      return keptBytes <= MOST_KEPT_BYTES;
    }

    Vector lookUp(Selection rows, int[] ids) {
      out.gather(rows, results, ids);
      if (out instanceof TextVector) {
        ((TextVector) out).setDictionary(ofResults, ids);
      }
      return out;
    }
  }
}
