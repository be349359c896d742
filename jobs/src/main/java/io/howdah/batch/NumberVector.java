package io.howdah.batch;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.value.Decimal;
import io.howdah.value.DecimalKeys;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Exact numbers as longs that share one scale. Dates, timestamps, booleans and the bits of doubles
 * are such numbers too. If some value does not fit, the vector is wide until its next reset, and
 * holds BigDecimals.
 */
public final class NumberVector extends Vector {
  private final long[] values;
  private final boolean[] nulls;
  private final Decimal first = new Decimal();
  private final Decimal second = new Decimal();

  private @Nullable BigDecimal @Nullable [] wide;
  private int scale;
  private boolean mayHaveNulls;

  public NumberVector(int capacity) {
    values = new long[capacity];
    nulls = new boolean[capacity];
  }

  public int capacity() {
    return values.length;
  }

  /** The numbers without their point, unless the vector is wide. A null's may be anything. */
  public long[] values() {
    return values;
  }

  /** How many places each value has: at most {@link Decimal#SMALL_DIGITS}. */
  public int scale() {
    return scale;
  }

  public boolean isWide() {
    return wide != null;
  }

  /** False only if it has none. */
  public boolean mayHaveNulls() {
    return mayHaveNulls;
  }

  /** Prepares for values to be written straight into {@link #values}, and for nulls to be set. */
  public long[] reset(int newScale) {
    if (mayHaveNulls) {
      Arrays.fill(nulls, false);
    }
    mayHaveNulls = false;
    wide = null;
    scale = newScale;
    return values;
  }

  /** Prepares for values of any scale, each of which is {@linkplain #set(int, long, int) set}. */
  @Override
  public void reset() {
    Arrays.fill(reset(0), 0);
  }

  @Override
  public boolean isNull(int row) {
    return nulls[row];
  }

  @Override
  public boolean mayHaveNulls(Selection rows) {
    return mayHaveNulls;
  }

  @Override
  public void setNull(int row) {
    nulls[row] = true;
    mayHaveNulls = true;
  }

  /** 1 for a null, else 0: for loops in which a branch would often be mispredicted. */
  public int nullBit(int row) {
    return nulls[row] ? 1 : 0;
  }

  /** Makes null the selected rows that are null in another vector. */
  public void setNullsOf(Vector other, Selection rows) {
    if (other instanceof NumberVector && !((NumberVector) other).mayHaveNulls) {
      return;
    }
    boolean any = false;
    for (int i = 0; i < rows.size(); i++) {
      nulls[rows.row(i)] |= other.isNull(rows.row(i));
      any |= nulls[rows.row(i)];
    }
    mayHaveNulls |= any;
  }

  /**
   * The most {@linkplain Decimal#bits bits} among some of its longs, by which to foresee overflow.
   */
  public int bits(Selection rows) {
    int[] positions = rows.rows();
    long magnitudes = 0;
    for (int i = 0; i < rows.size(); i++) {
      magnitudes |= Math.abs(values[positions[i]]);
    }
    return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
  }

  /** Whether a boolean is true, which a null is not. */
  public boolean isTrue(int row) {
    return values[row] != 0 && !nulls[row];
  }

  /** Sets a decimal to a value that is not null. */
  public Decimal get(int row, Decimal into) {
    return wide == null ? into.set(values[row], scale) : into.set(large(row));
  }

  /**
   * Sets a value of at most {@link Decimal#SMALL_DIGITS} places, rescaling the others if need be.
   */
  public void set(int row, long unscaled, int places) {
    nulls[row] = false;
    if (places == scale && wide == null) {
      values[row] = unscaled;
    } else {
      setRescaling(row, unscaled, places);
    }
  }

  public void set(int row, Decimal value) {
    if (value.isSmall()) {
      set(row, value.unscaled(), value.scale());
    } else {
      setLarge(row, value.toBigDecimal());
    }
  }

  @Override
  public void set(int row, Vector from, int fromRow) {
    NumberVector numbers = (NumberVector) from;
    if (numbers.nulls[fromRow]) {
      setNull(row);
    } else if (numbers.wide == null) {
      set(row, numbers.values[fromRow], numbers.scale);
    } else {
      setLarge(row, numbers.large(fromRow));
    }
  }

  @Override
  public void gather(Selection rows, Vector from, int[] ids) {
    NumberVector numbers = (NumberVector) from;
    if (numbers.wide != null) {
      gatherWide(rows, numbers, ids);
      return;
    }
    reset(numbers.scale);
    if (rows.hasNoGaps()) {
      gatherFirst(rows.size(), numbers.values, ids);
    } else {
      gatherSome(rows, numbers.values, ids);
    }
    if (numbers.mayHaveNulls) {
      gatherNulls(rows, numbers.nulls, ids);
    }
  }

  /** The result is wide only if it has one of the values that are. */
  private void gatherWide(Selection rows, NumberVector from, int[] ids) {
    reset();
    for (int i = 0; i < rows.size(); i++) {
      set(rows.row(i), from, ids[rows.row(i)]);
    }
  }

  private void gatherFirst(int count, long[] from, int[] ids) {
    for (int row = 0; row < count; row++) {
      values[row] = from[ids[row]];
    }
  }

  private void gatherSome(Selection rows, long[] from, int[] ids) {
    int[] positions = rows.rows();
    for (int i = 0, end = rows.size(); i < end; i++) {
      values[positions[i]] = from[ids[positions[i]]];
    }
  }

  private void gatherNulls(Selection rows, boolean[] from, int[] ids) {
    int[] positions = rows.rows();
    boolean any = false;
    for (int i = 0, end = rows.size(); i < end; i++) {
      boolean isNull = from[ids[positions[i]]];
      nulls[positions[i]] = isNull;
      any |= isNull;
    }
    mayHaveNulls = any;
  }

  @Override
  public void keep(int row, Vector from, int fromRow) {
    set(row, from, fromRow);
  }

  @Override
  public int compare(int row, Vector other, int otherRow) {
    NumberVector numbers = (NumberVector) other;
    if (wide == null && numbers.wide == null && scale == numbers.scale) {
      return Long.compare(values[row], numbers.values[otherRow]);
    }
    return get(row, first).compareTo(numbers.get(otherRow, second));
  }

  @Override
  public void pack(int row, ByteSink out) {
    if (nulls[row]) {
      out.put(0);
    } else if (wide == null) {
      PackedNumbers.put(values[row], scale, out);
    } else {
      PackedNumbers.put(large(row), out);
    }
  }

  @Override
  public void packKey(int row, ByteSink out) {
    if (scale == 0 || nulls[row] || wide != null) {
      pack(row, out);
      return;
    }
    long unscaled = values[row];
    int places = scale;
    for (; places > 0 && unscaled % 10 == 0; places--) {
      unscaled /= 10;
    }
    PackedNumbers.put(unscaled, places, out);
  }

  @Override
  public void unpack(int row, ByteSource in) {
    int length = in.readLength() - 1;
    if (length < 0) {
      setNull(row);
    } else if (PackedNumbers.isLong(in)) {
      set(row, PackedNumbers.unscaled(in, length), PackedNumbers.scale(in));
      in.skip(length);
    } else {
      set(row, PackedNumbers.read(in, length, first));
    }
  }

  @Override
  public void writeOrderKey(int row, boolean descending, ByteSink out) {
    int start = out.size();
    if (nulls[row]) {
      out.put(DecimalKeys.AFTER_ALL);
      return;
    }
    if (wide == null) {
      DecimalKeys.write(values[row], scale, out);
    } else {
      DecimalKeys.write(large(row), out);
    }
    if (descending) {
      out.invertFrom(start);
    }
  }

  @Override
  public int mostPackedBytes(Selection rows) {
    return wide == null ? PackedNumbers.MOST_LONG_BYTES : Batch.MOST_ROW_BYTES;
  }

  @Override
  public void packAll(Slots slots) {
    byte[] buffer = slots.buffer;
    int[] rows = slots.rows;
    int[] ends = slots.ends;
    long[] longs = values;
    boolean[] absent = nulls;
    int places = scale;
    for (int slot = 0, size = slots.size(); slot < size; slot++) {
      int row = rows[slot];
      if (absent[row]) {
        buffer[ends[slot]++] = 0;
      } else {
        ends[slot] = PackedNumbers.put(longs[row], places, buffer, ends[slot]);
      }
    }
  }

  @Override
  public void packKeys(Slots slots) {
    if (scale == 0) {
      packAll(slots);
    } else {
      slots.append(this::packKey);
    }
  }

  @Override
  public void writeOrderKeys(boolean descending, Slots slots) {
    if (scale > 0 || mayHaveNulls || descending) {
      super.writeOrderKeys(descending, slots);
      return;
    }
    byte[] buffer = slots.buffer;
    int[] rows = slots.rows;
    int[] ends = slots.ends;
    long[] longs = values;
    for (int slot = 0, size = slots.size(); slot < size; slot++) {
      ends[slot] = DecimalKeys.writeWhole(longs[rows[slot]], buffer, ends[slot]);
    }
  }

  @Override
  public long bytes(Selection rows) {
    return (long) rows.size() * Long.BYTES;
  }

  private void setRescaling(int row, long unscaled, int places) {
    if (wide == null && places > scale) {
      rescale(places);
    }
    long factor = wide == null ? Decimal.power(scale - places) : 0;
    if (wide == null && fits(unscaled, factor)) {
      values[row] = unscaled * factor;
    } else {
      widen()[row] = BigDecimal.valueOf(unscaled, places);
    }
  }

  /** A 19-digit number or one with many zeros at its end may still be a long. */
  private void setLarge(int row, BigDecimal value) {
    BigDecimal plain = wide == null ? PackedNumbers.canonical(value) : value;
    if (wide == null && PackedNumbers.isLong(plain)) {
      set(row, plain.unscaledValue().longValue(), plain.scale());
    } else {
      nulls[row] = false;
      widen()[row] = value;
    }
  }

  private void rescale(int places) {
    long factor = Decimal.power(places - scale);
    long magnitudes = 0;
    for (long value : values) {
      magnitudes |= value ^ (value >> 63);
    }
    if (!fits(magnitudes + 1, factor)) {
      widen();
      return;
    }
    for (int row = 0; row < values.length; row++) {
      values[row] *= factor;
    }
    scale = places;
  }

  private static boolean fits(long value, long factor) {
    return value != Long.MIN_VALUE && Math.abs(value) <= Long.MAX_VALUE / factor;
  }

  private @Nullable BigDecimal[] widen() {
    if (wide == null) {
      wide = new BigDecimal[values.length];
    }
    return wide;
  }

  /** A value that was set before the vector became wide is still a long. */
  private BigDecimal large(int row) {
    BigDecimal value = widen()[row];
    return value == null ? BigDecimal.valueOf(values[row], scale) : value;
  }
}
