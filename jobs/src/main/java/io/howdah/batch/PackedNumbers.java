package io.howdah.batch;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import io.howdah.bytes.Zigzag;
import io.howdah.value.Decimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Numbers as fields. A long is its scale and then as few bytes as it needs. Anything larger is a
 * mark, its scale as a varint, and its unscaled value in two's complement.
 */
public final class PackedNumbers {
  static final int MOST_LONG_BYTES = 2 + Long.BYTES;

  private static final int LARGE = 0x7f;

  private PackedNumbers() {}

  public static void put(long unscaled, int scale, ByteSink out) {
    out.reserve(MOST_LONG_BYTES);
    out.size(put(unscaled, scale, out.buffer(), out.size()));
  }

  /** Gives the end. It may overwrite all of {@link #MOST_LONG_BYTES}. */
  static int put(long unscaled, int scale, byte[] buffer, int at) {
    long zigzag = Zigzag.encode(unscaled);
    int bytes = Long.BYTES - (Long.numberOfLeadingZeros(zigzag) >>> 3);
    buffer[at] = (byte) (bytes + 2);
    buffer[at + 1] = (byte) scale;
    Bytes.putWord(buffer, at + 2, zigzag);
    return at + 2 + bytes;
  }

  public static void put(Decimal value, ByteSink out) {
    if (value.isSmall()) {
      put(value.unscaled(), value.scale(), out);
    } else {
      put(value.toBigDecimal(), out);
    }
  }

  /** Equal values get equal bytes, and those of the same value as a long with no spare zeros. */
  static void put(BigDecimal value, ByteSink out) {
    BigDecimal plain = canonical(value);
    if (isLong(plain)) {
      put(plain.unscaledValue().longValue(), plain.scale(), out);
      return;
    }
    ByteSink large = new ByteSink(32);
    large.put(LARGE);
    large.putVarint(plain.scale());
    byte[] digits = plain.unscaledValue().toByteArray();
    large.put(digits, 0, digits.length);
    out.putField(large.buffer(), 0, large.size());
  }

  /** Takes the bytes of a field that is not null, whose length has been read. */
  public static Decimal read(ByteSource in, int length, Decimal into) {
    if (isLong(in)) {
      into.set(unscaled(in, length), scale(in));
      in.skip(length);
      return into;
    }
    return into.set(readLarge(in, length));
  }

  private static BigDecimal readLarge(ByteSource in, int length) {
    int end = in.position() + length;
    in.skip(1);
    int scale = in.readLength();
    byte[] digits = Arrays.copyOfRange(in.buffer(), in.position(), end);
    in.skip(digits.length);
    return new BigDecimal(new BigInteger(digits), scale);
  }

  /** For a key's field, whose length has been read. */
  public static boolean isWholeLong(ByteSource field) {
    return scale(field) == 0;
  }

  static boolean isLong(ByteSource field) {
    return scale(field) != LARGE;
  }

  static int scale(ByteSource field) {
    return field.buffer()[field.position()];
  }

  public static long unscaled(ByteSource field, int length) {
    int at = field.position() + 1;
    long zigzag =
        length > Long.BYTES
            ? Bytes.word(field.buffer(), at)
            : Bytes.partialWord(field.buffer(), at, length - 1);
    return Zigzag.decode(zigzag);
  }

  static BigDecimal canonical(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  static boolean isLong(BigDecimal canonical) {
    return canonical.scale() <= Decimal.SMALL_DIGITS
        && canonical.unscaledValue().bitLength() < Long.SIZE;
  }
}
