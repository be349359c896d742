package io.howdah.value;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Writes numbers as bytes that order as the numbers do: the floor, after a byte for its sign and
 * length, and then the rest, two digits to a byte, and an end mark. A floor of up to seven bytes is
 * doubled, and its lowest bit says whether those follow. No key is a prefix of another.
 */
public final class DecimalKeys {
  /** A byte that is greater than the first of any key, inverted or not. */
  public static final int AFTER_ALL = 0xff;

  private static final long LONG_FLOOR = 1L << (7 * Byte.SIZE - 1);
  private static final int MOST_FLOOR_BYTES = 2 + Long.BYTES;

  /** First bytes from here up are those of floors that are not negative. */
  private static final int MIDDLE = 0x80;

  /** The length that stands for a floor beyond a long, whose own length follows. */
  private static final int LARGE = Long.BYTES + 1;

  private static final int END = 0;

  private DecimalKeys() {}

  /** Takes any long with up to {@link Decimal#SMALL_DIGITS} places. */
  public static void write(long unscaled, int scale, ByteSink key) {
    long floor = scale == 0 ? unscaled : Math.floorDiv(unscaled, Decimal.power(scale));
    long fraction = unscaled - floor * Decimal.power(scale);
    writeFloor(floor, fraction != 0, key);
    if (fraction != 0) {
      writeFraction(fraction, scale, key);
      key.put(END);
    }
  }

  /** Gives the end. It may overwrite ten bytes. */
  public static int writeWhole(long whole, byte[] key, int at) {
    return writeFloor(whole, false, key, at);
  }

  public static void write(BigDecimal number, ByteSink key) {
    BigDecimal floor = number.setScale(0, RoundingMode.FLOOR);
    BigDecimal rest = number.subtract(floor);
    boolean hasFraction = rest.signum() != 0;
    writeFloor(floor.toBigInteger(), hasFraction, key);
    while (rest.signum() != 0) {
      rest = rest.movePointRight(Decimal.SMALL_DIGITS);
      long digits = rest.longValue();
      rest = rest.subtract(BigDecimal.valueOf(digits));
      int end = key.size() + Decimal.SMALL_DIGITS / 2;
      writeFraction(digits, Decimal.SMALL_DIGITS, key);
      while (rest.signum() != 0 && key.size() < end) {
        writePair(0, key);
      }
    }
    if (hasFraction) {
      key.put(END);
    }
  }

  /** Without a fraction, this is the whole key. */
  private static void writeFloor(long floor, boolean hasFraction, ByteSink key) {
    key.reserve(MOST_FLOOR_BYTES);
    key.size(writeFloor(floor, hasFraction, key.buffer(), key.size()));
  }

  private static int writeFloor(long floor, boolean hasFraction, byte[] key, int at) {
    long sign = floor >> 63;
    if ((floor ^ sign) < LONG_FLOOR) {
      long doubled = 2 * floor + (hasFraction ? 1 : 0);
      return putBytes(
          doubled, Long.BYTES - (Long.numberOfLeadingZeros(doubled ^ sign) >>> 3), key, at);
    }
    int end = putBytes(floor, Long.BYTES, key, at);
    key[end] = END;
    return hasFraction ? end : end + 1;
  }

  private static int putBytes(long number, int length, byte[] key, int at) {
    key[at] = (byte) ((MIDDLE + length) ^ (number >> 63));
    Bytes.putBigEndian(key, at + 1, number, length);
    return at + 1 + length;
  }

  private static void writeFloor(BigInteger floor, boolean hasFraction, ByteSink key) {
    if (floor.bitLength() < Long.SIZE) {
      writeFloor(floor.longValue(), hasFraction, key);
      return;
    }
    byte[] bytes = floor.toByteArray();
    key.put((MIDDLE + LARGE) ^ (floor.signum() >> 1));
    writeFloor((long) floor.signum() * bytes.length, false, key);
    key.put(bytes, 0, bytes.length);
    if (!hasFraction) {
      key.put(END);
    }
  }

  /** Leaves out the zeros at its end. */
  private static void writeFraction(long digits, int scale, ByteSink key) {
    int places = scale + scale % 2;
    long rest = places == scale ? digits : digits * 10;
    while (rest != 0) {
      places -= 2;
      long pair = rest / Decimal.power(places);
      writePair((int) pair, key);
      rest -= pair * Decimal.power(places);
    }
  }

  private static void writePair(int pair, ByteSink key) {
    key.put(END + 1 + pair);
  }
}
