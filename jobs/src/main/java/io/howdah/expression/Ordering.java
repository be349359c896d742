package io.howdah.expression;

import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.DecimalKeys;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import java.util.List;

/** An order of rows, as keys that compare by their unsigned bytes. */
public final class Ordering {
  private static final int PRESENT = 1;
  private static final int NULL_LAST = 2;

  private final Part[] parts;

  Ordering(List<Part> parts) {
    this.parts = parts.toArray(new Part[0]);
  }

  /**
   * Appends the row's key. Equal values give equal bytes and no key is a prefix of another, so more
   * may be appended. If this throws for a bad value, part of the key may have been written.
   */
  public void writeKey(Row row, ByteSink key) {
    for (Part part : parts) {
      part.write(row, key);
    }
  }

  /** One {@code EXPR [asc|desc]}. */
  static final class Part {
    private final Term term;
    private final boolean descending;
    private final DecimalKeys numbers = new DecimalKeys();

    private Part(Term term, boolean descending) {
      this.term = term;
      this.descending = descending;
    }

    static Part ascending(Term term) {
      return new Part(term, false);
    }

    static Part descending(Term term) {
      return new Part(term, true);
    }

    private void write(Row row, ByteSink key) {
      key.put(PRESENT);
      int start = key.size();
      if (!writeValue(row, key)) {
        key.buffer()[start - 1] = NULL_LAST;
      } else if (descending) {
        DecimalKeys.invert(key, start);
      }
    }

    private boolean writeValue(Row row, ByteSink key) {
      if (term instanceof NumberTerm) {
        Decimal number = ((NumberTerm) term).number(row);
        if (number != null) {
          numbers.write(number, key);
        }
        return number != null;
      }
      Span text = term.result(row);
      if (text != null) {
        text.writeKey(key);
      }
      return text != null;
    }
  }
}
