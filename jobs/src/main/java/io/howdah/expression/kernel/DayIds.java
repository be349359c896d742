package io.howdah.expression.kernel;

import io.howdah.batch.Dictionary;
import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import java.util.Arrays;

/** Numbers the days of a date column as a dictionary would, since a table has few of them. */
final class DayIds {
  /** Days that lie under 44 years apart never want the same id. */
  static final int DAYS = 1 << 14;

  private static final int NULL = DAYS;
  private static final int UNUSED = Integer.MIN_VALUE;

  final Dictionary dictionary = new Dictionary(DAYS + 1);

  /** By row. */
  final int[] ids;

  /** By id. */
  private final int[] days = new int[DAYS];

  DayIds(int capacity) {
    ids = new int[capacity];
    Arrays.fill(days, UNUSED);
  }

  /** False if the id of some row's day is another's already. */
  boolean number(NumberVector dates, Selection rows) {
    if (dates.isWide() || dates.scale() != 0) {
      return false;
    }
    long[] values = dates.values();
    int[] positions = rows.rows();
    for (int i = 0, end = rows.size(); i < end; i++) {
      int row = positions[i];
      int day = (int) values[row];
      int id = dates.isNull(row) ? NULL : day & (DAYS - 1);
      if (id != NULL && days[id] != day && !claim(id, day)) {
        return false;
      }
      ids[row] = id;
    }
    return true;
  }

  private boolean claim(int id, int day) {
    boolean free = days[id] == UNUSED;
    if (free) {
      days[id] = day;
    }
    return free;
  }
}
