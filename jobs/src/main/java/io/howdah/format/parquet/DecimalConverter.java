package io.howdah.format.parquet;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.bytes.Bytes;
import io.howdah.error.BadValueException;
import io.howdah.format.stored.PlainPage;
import io.howdah.format.stored.StoredValues;
import io.howdah.value.Decimal;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;

/**
 * Decimals. They are written as bytes, the one form that Hive reads.
 *
 * <p>A type of many digits is mostly zeros: 12.5 with 18 places is past a long. Such values are
 * read at the least scale that holds them all, and scaled either way in two longs, with no objects.
 */
final class DecimalConverter extends Converter {
  private static final int TWO_LONGS = 2 * Long.BYTES;

  /** For each power of five that has a power of ten in a long, its inverse modulo 2^64. */
  private static final long[] INVERSE_FIVES = inverseFives();

  private final int precision;
  private final int scale;
  private final Decimal number = new Decimal();

  /** Ends with the value that is being written, in big-endian two's complement. */
  private final byte[] bytes;

  DecimalConverter(Field field) {
    super(field);
    precision = field.storedType().precision();
    scale = field.storedType().scale();
    bytes = new byte[Math.max(TWO_LONGS, bytesFor(precision))];
  }

  /** The fewest bytes that hold so many digits and a sign. */
  static int bytesFor(int precision) {
    return BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
  }

  @Override
  void fill(PlainValues values, int count, Vector into, Map<Integer, BadValueException> problems)
      throws IOException {
    NumberVector numbers = (NumberVector) into;
    if (field.physical.isInteger()) {
      values.read(numbers.reset(scale), count);
      return;
    }
    StoredValues.resetForDecimals(numbers, field.type);
    for (int row = 0; row < count; row++) {
      int length = values.nextLength();
      int start = values.take(length);
      if (!setAtSameScale(values.buffer(), start, length, numbers, row)) {
        setAtAnyScale(values.buffer(), start, length, numbers, row);
      }
    }
  }

  /** False if the value needs more places than the vector has so far, or more than a long. */
  private boolean setAtSameScale(byte[] page, int start, int length, NumberVector into, int row) {
    int zeros = scale - into.scale();
    if (length == 0 || length > TWO_LONGS || zeros > Decimal.SMALL_DIGITS) {
      return false;
    }
    int lowBytes = Math.min(length, Long.BYTES);
    long low = Bytes.bigEndian(page, start + length - lowBytes, lowBytes);
    long high = length > lowBytes ? Bytes.bigEndian(page, start, length - lowBytes) : low >> 63;
    // Multiplying by an inverse divides, if nothing remains; multiplying back shows whether so.
    long shifted = zeros == 0 ? low : (low >>> zeros) | (high << (Long.SIZE - zeros));
    long quotient = shifted * INVERSE_FIVES[zeros];
    long power = Decimal.power(zeros);
    if (quotient * power != low || Decimal.multiplyHigh(quotient, power) != high) {
      return false;
    }
    into.set(row, quotient, into.scale());
    return true;
  }

  private void setAtAnyScale(byte[] page, int start, int length, NumberVector into, int row) {
    BigInteger unscaled =
        length == 0
            ? BigInteger.ZERO
            : new BigInteger(Arrays.copyOfRange(page, start, start + length));
    stored.setDecimal(into, row, unscaled, scale);
  }

  @Override
  void writeAll(Vector from, Selection rows, PlainPage page) {
    NumberVector numbers = (NumberVector) from;
    int zeros = scale - numbers.scale();
    if (field.length > TWO_LONGS || zeros > Decimal.SMALL_DIGITS || !fit.holdsAll(numbers, rows)) {
      super.writeAll(from, rows, page);
    } else {
      writeLongs(numbers.values(), rows, Decimal.power(zeros), page);
    }
  }

  private void writeLongs(long[] values, Selection rows, long factor, PlainPage page) {
    int width = field.length;
    int at = page.append(rows.size(), rows.size() * width);
    byte[] buffer = page.buffer();
    int[] positions = rows.rows();
    for (int i = 0, end = rows.size(); i < end; i++, at += width) {
      putProduct(values[positions[i]], factor, buffer, at, width);
    }
  }

  /** Takes up to two words, and may overwrite the rest of the first. */
  private static void putProduct(long value, long factor, byte[] into, int at, int width) {
    int highBytes = Math.max(0, width - Long.BYTES);
    if (highBytes > 0) {
      long high = factor == 1 ? value >> 63 : Decimal.multiplyHigh(value, factor);
      Bytes.putBigEndian(into, at, high, highBytes);
    }
    Bytes.putBigEndian(into, at + highBytes, value * factor, width - highBytes);
  }

  @Override
  void write(Vector from, int row, PlainPage page) {
    ((NumberVector) from).get(row, number);
    int zeros = scale - number.scale();
    if (number.isSmall() && zeros >= 0 && zeros <= Decimal.SMALL_DIGITS) {
      putSmall(zeros, from, row);
    } else {
      putLarge(from, row);
    }
    page.putBytes(bytes, bytes.length - field.length, field.length);
  }

  private void putSmall(int zeros, Vector from, int row) {
    long unscaled = number.unscaled();
    int digits = precision - zeros;
    if (digits < Decimal.SMALL_DIGITS && Math.abs(unscaled) >= Decimal.power(digits)) {
      throw fit.misfit(from, row);
    }
    int high = bytes.length - TWO_LONGS;
    Arrays.fill(bytes, 0, high, (byte) (unscaled >> 63));
    putProduct(unscaled, Decimal.power(zeros), bytes, high, TWO_LONGS);
  }

  private void putLarge(Vector from, int row) {
    byte[] least = fit.decimal((NumberVector) from, row).unscaledValue().toByteArray();
    Arrays.fill(bytes, (byte) (least[0] >> 7));
    System.arraycopy(least, 0, bytes, bytes.length - least.length, least.length);
  }

  private static long[] inverseFives() {
    long[] inverses = new long[Decimal.SMALL_DIGITS + 1];
    inverses[0] = 1;
    for (int i = 1; i < inverses.length; i++) {
      // Five times this is one more than a multiple of 2^64.
      inverses[i] = inverses[i - 1] * 0xcccccccccccccccdL;
    }
    return inverses;
  }
}
