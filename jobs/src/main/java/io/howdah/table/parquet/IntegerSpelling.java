package io.howdah.table.parquet;

import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import java.math.BigDecimal;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;

/** Integers of 8 to 64 bits, signed or not. */
final class IntegerSpelling extends Spelling {
  private final int bits;
  private final boolean signed;
  private final Decimal decimal = new Decimal();
  private final PlainNumber number = new PlainNumber();

  IntegerSpelling(PrimitiveType stored, int bits, boolean signed) {
    super(stored, Type.NUMBER, (signed ? "int" : "uint") + bits);
    this.bits = bits;
    this.signed = signed;
  }

  @Override
  Span read(Values values) {
    long value = values.nextBits();
    if (!signed && value < 0) {
      return print(
          bits == Long.SIZE ? Long.toUnsignedString(value) : Integer.toUnsignedString((int) value));
    }
    printed.clear();
    decimal.set(value, 0).print(printed);
    return printedText();
  }

  @Override
  void write(Span text, ColumnWriter column) {
    if (!number.read(text) || number.places > 0 || (number.negative && !signed)) {
      throw misfit(text);
    }
    // Digits that pass 63 bits wrap around, as an unsigned value is stored.
    long value = number.negative ? -number.digits : number.digits;
    int length =
        number.precision <= PlainNumber.LONG_DIGITS
            ? Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value : value)
            : new BigDecimal(text.toString()).toBigInteger().bitLength();
    if (length > (signed ? bits - 1 : bits)) {
      throw misfit(text);
    }
    writeWhole(value, column);
  }
}
