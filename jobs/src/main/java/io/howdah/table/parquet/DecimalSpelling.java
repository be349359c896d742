package io.howdah.table.parquet;

import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Digits;
import io.howdah.expression.value.Span;
import io.howdah.row.StoredAs;
import io.howdah.row.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Decimals, without trailing zeros. They are written as bytes, the one form that Hive reads. */
final class DecimalSpelling extends Spelling {
  private final int precision;
  private final int scale;
  private final Decimal decimal = new Decimal();
  private final PlainNumber number = new PlainNumber();

  /** The unscaled value that is being written, in two's complement, lowest 32 bits first. */
  private final int[] limbs;

  private final byte[] bytes;

  DecimalSpelling(PrimitiveType stored, int precision, int scale) {
    super(stored, Type.NUMBER, StoredAs.decimal(precision, scale));
    this.precision = precision;
    this.scale = scale;
    bytes = new byte[bytesFor(precision)];
    limbs = new int[(bytes.length + Integer.BYTES - 1) / Integer.BYTES];
  }

  /** The fewest bytes that hold so many digits and a sign. */
  static int bytesFor(int precision) {
    return BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
  }

  @Override
  Span read(Values values) {
    if (isStoredAs(PrimitiveTypeName.INT32) || isStoredAs(PrimitiveTypeName.INT64)) {
      decimal.set(values.nextBits(), scale);
    } else {
      setBigEndian(values.nextBytes());
    }
    printed.clear();
    decimal.print(printed);
    return printedText();
  }

  private void setBigEndian(Span value) {
    long unscaled = value.length() > 0 && value.at(0) < 0 ? -1 : 0;
    for (int i = 0; i < value.length(); i++) {
      if (unscaled << Byte.SIZE >> Byte.SIZE != unscaled) {
        int end = value.start() + value.length();
        BigInteger large = new BigInteger(Arrays.copyOfRange(value.buffer(), value.start(), end));
        decimal.set(new BigDecimal(large, scale));
        return;
      }
      unscaled = unscaled << Byte.SIZE | (value.at(i) & 0xff);
    }
    decimal.set(unscaled, scale);
  }

  @Override
  void write(Span text, ColumnWriter column) {
    if (!number.read(text)
        || (number.precision > 0 && number.precision - number.places > precision - scale)) {
      throw misfit(text);
    }
    if (number.places > scale) {
      throw misfit(text, "select round(" + column().name() + ", " + scale + "), or ");
    }
    setLimbs(text);
    for (int i = 0; i < bytes.length; i++) {
      bytes[bytes.length - 1 - i] =
          (byte) (limbs[i / Integer.BYTES] >> (i % Integer.BYTES * Byte.SIZE));
    }
    writeBytes(bytes, 0, bytes.length, column);
  }

  private void setLimbs(Span text) {
    Arrays.fill(limbs, 0);
    for (int i = 0; i < text.length(); i++) {
      if (Digits.isDigit(text.at(i))) {
        multiplyAdd(10, text.at(i) - '0');
      }
    }
    for (int place = number.places; place < scale; place++) {
      multiplyAdd(10, 0);
    }
    if (number.negative) {
      multiplyAdd(-1, 0);
    }
  }

  private void multiplyAdd(int factor, int addend) {
    long carry = addend;
    for (int i = 0; i < limbs.length; i++) {
      carry += Integer.toUnsignedLong(limbs[i]) * factor;
      limbs[i] = (int) carry;
      carry >>= Integer.SIZE;
    }
  }
}
