package io.howdah.expression;

import static java.util.Collections.singletonList;

import io.howdah.error.BadValueException;
import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.StoredAs;
import io.howdah.row.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code count}, {@code sum}, {@code avg}, {@code min} and {@code max}. All skip nulls. */
final class Aggregates {
  static final List<String> NAMES =
      Collections.unmodifiableList(Arrays.asList("count", "sum", "avg", "min", "max"));

  private Aggregates() {}

  static Aggregate countDistinct(String name, Bound argument) {
    Term canonical = argument.as(argument.type());
    return new Count(name, canonical) {
      @Override
      public boolean distinct() {
        return true;
      }

      @Override
      public boolean writeDistinctValue(Row row, ByteSink value) {
        Span text = canonical(row);
        if (text != null) {
          text.appendTo(value);
        }
        return text != null;
      }

      private @Nullable Span canonical(Row row) {
        try {
          return canonical.result(row);
        } catch (BadValueException bad) {
          if (argument.term() instanceof Field) {
            // A typed file's NaN has no order, but it can be counted.
            return argument.term().result(row);
          }
          throw bad;
        }
      }
    };
  }

  static Aggregate countRows(String name) {
    return new Count(name, Constants.text("true", Type.BOOLEAN));
  }

  static Aggregate of(String function, String name, Bound argument, @Nullable String storedAs) {
    switch (function) {
      case "count":
        return new Count(name, argument.term());
      case "sum":
        return new Sum(name, StoredAs.roomier(storedAs), argument.asNumber());
      case "avg":
        return new Average(name, argument.asNumber());
      default:
        Type type = Types.forOrdering(singletonList(argument));
        int direction = function.equals("max") ? 1 : -1;
        return type == Type.NUMBER
            ? new ExtremeNumber(name, storedAs, argument.asNumber(), direction)
            : new ExtremeText(new Column(name, type, storedAs), argument.as(type), direction);
    }
  }

  private abstract static class NumberValued extends Aggregate {
    private final ByteSink printed = new ByteSink(32);

    NumberValued(String name, @Nullable String storedAs) {
      super(new Column(name, Type.NUMBER, storedAs));
    }

    /** Consumes one state. */
    abstract @Nullable Decimal value(ByteSource state);

    @Override
    public final void empty(ByteSink state) {
      state.putVarint(0);
    }

    @Override
    public final void finish(ByteSource state, Row out, int field) {
      Decimal value = value(state);
      if (value == null) {
        out.setNull(field);
      } else {
        printed.clear();
        value.print(printed);
        out.set(field, printed.buffer(), 0, printed.size());
      }
    }
  }

  private static class Count extends NumberValued {
    private final Term counted;
    private final Decimal total = new Decimal();

    Count(String name, Term counted) {
      super(name, StoredAs.INT64);
      this.counted = counted;
    }

    @Override
    public void start(Row row, ByteSink state) {
      state.putVarint(counted.result(row) == null ? 0 : 1);
    }

    @Override
    public void one(ByteSink state) {
      state.putVarint(1);
    }

    @Override
    public void merge(ByteSource a, ByteSource b, ByteSink merged) {
      merged.putVarint(a.readVarint() + b.readVarint());
    }

    @Override
    Decimal value(ByteSource state) {
      return total.set(state.readVarint(), 0);
    }
  }

  /** Combines numbers in pairs. The state is their count and, unless that is 0, the result. */
  private abstract static class Fold extends NumberValued {
    private final NumberTerm argument;
    private final Decimal first = new Decimal();
    private final Decimal second = new Decimal();

    Fold(String name, @Nullable String storedAs, NumberTerm argument) {
      super(name, storedAs);
      this.argument = argument;
    }

    abstract void combine(Decimal into, Decimal other);

    /** Turns the combined number into the aggregate's value. */
    void conclude(Decimal combined, long count) {}

    @Override
    public final void start(Row row, ByteSink state) {
      Decimal number = argument.number(row);
      state.putVarint(number == null ? 0 : 1);
      if (number != null) {
        number.write(state);
      }
    }

    @Override
    public final void merge(ByteSource a, ByteSource b, ByteSink merged) {
      long firstCount = read(a, first);
      long secondCount = read(b, second);
      merged.putVarint(firstCount + secondCount);
      if (firstCount > 0) {
        if (secondCount > 0) {
          combine(first, second);
        }
        first.write(merged);
      } else if (secondCount > 0) {
        second.write(merged);
      }
    }

    @Override
    final @Nullable Decimal value(ByteSource state) {
      long count = read(state, first);
      if (count == 0) {
        return null;
      }
      conclude(first, count);
      return first;
    }

    private static long read(ByteSource state, Decimal into) {
      long count = state.readVarint();
      if (count > 0) {
        into.read(state);
      }
      return count;
    }
  }

  private static class Sum extends Fold {
    Sum(String name, @Nullable String storedAs, NumberTerm argument) {
      super(name, storedAs, argument);
    }

    @Override
    final void combine(Decimal into, Decimal other) {
      into.add(other);
    }
  }

  private static final class Average extends Sum {
    private final Decimal divisor = new Decimal();

    Average(String name, NumberTerm argument) {
      super(name, StoredAs.DOUBLE, argument);
    }

    @Override
    void conclude(Decimal sum, long count) {
      sum.divide(divisor.set(count, 0));
    }
  }

  private static final class ExtremeNumber extends Fold {
    private final int direction;

    ExtremeNumber(String name, @Nullable String storedAs, NumberTerm argument, int direction) {
      super(name, storedAs, argument);
      this.direction = direction;
    }

    @Override
    void combine(Decimal into, Decimal other) {
      if (other.compareTo(into) * direction > 0) {
        into.set(other);
      }
    }
  }

  /** For the types that order by their bytes. The state is the length plus one, then the text. */
  private static final class ExtremeText extends Aggregate {
    private final Term argument;
    private final int direction;
    private final Span first = new Span();
    private final Span second = new Span();
    private final ByteSink finished = new ByteSink(32);

    ExtremeText(Column column, Term argument, int direction) {
      super(column);
      this.argument = argument;
      this.direction = direction;
    }

    @Override
    public void start(Row row, ByteSink state) {
      write(argument.result(row), state);
    }

    @Override
    public void empty(ByteSink state) {
      write(null, state);
    }

    @Override
    public void merge(ByteSource a, ByteSource b, ByteSink merged) {
      Span left = read(a, first);
      Span right = read(b, second);
      boolean leftWins = right == null || (left != null && left.compareTo(right) * direction > 0);
      write(leftWins ? left : right, merged);
    }

    @Override
    public void finish(ByteSource state, Row out, int field) {
      Span value = read(state, first);
      if (value == null) {
        out.setNull(field);
      } else {
        finished.clear();
        value.appendTo(finished);
        out.set(field, finished.buffer(), 0, finished.size());
      }
    }

    private static void write(@Nullable Span value, ByteSink state) {
      state.putVarint(value == null ? 0 : value.length() + 1);
      if (value != null) {
        value.appendTo(state);
      }
    }

    private static @Nullable Span read(ByteSource state, Span into) {
      int length = state.readLength() - 1;
      if (length < 0) {
        return null;
      }
      into.set(state.buffer(), state.position(), length);
      state.skip(length);
      return into;
    }
  }
}
