package io.howdah.table.parquet;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * Floats and doubles, as the shortest decimal that reads back as the same value. The JDK's digits
 * are not always the shortest and differ between its versions, so Jackson's are used.
 */
final class FloatSpelling extends Spelling {
  /** Decimals of up to so many digits are all different doubles. */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  /** Prices and measures seldom have more, and print without an object. */
  private static final int USUAL_PLACES = 6;

  private static final List<String> NOT_FINITE = Arrays.asList("NaN", "Infinity", "-Infinity");

  private final boolean single;
  private final Decimal decimal = new Decimal();
  private final PlainNumber number = new PlainNumber();

  FloatSpelling(PrimitiveType stored, String storedAs) {
    super(stored, Type.NUMBER, storedAs);
    single = isStoredAs(PrimitiveTypeName.FLOAT);
  }

  @Override
  Span read(Values values) {
    long bits = values.nextBits();
    double value = single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    if (!Double.isFinite(value)) {
      return print(Double.toString(value));
    }
    if (single) {
      decimal.set(new BigDecimal(NumberOutput.toString((float) value, true)));
    } else {
      setShortest(value);
    }
    printed.clear();
    decimal.print(printed);
    return printedText();
  }

  private void setShortest(double value) {
    double scaled = Math.rint(value * POWERS_OF_TEN[USUAL_PLACES]);
    if (Math.abs(scaled) < POWERS_OF_TEN[EXACT_DIGITS]
        && scaled / POWERS_OF_TEN[USUAL_PLACES] == value) {
      decimal.set((long) scaled, USUAL_PLACES);
    } else {
      decimal.set(new BigDecimal(NumberOutput.toString(value, true)));
    }
  }

  @Override
  void write(Span text, ColumnWriter column) {
    double value = number.read(text) ? nearest(text) : notFinite(text);
    if (single) {
      column.write((float) value, 0, PRESENT);
    } else {
      column.write(value, 0, PRESENT);
    }
  }

  private double nearest(Span text) {
    if (!single && number.precision <= EXACT_DIGITS && number.places <= EXACT_DIGITS) {
      return (number.negative ? -number.digits : number.digits) / POWERS_OF_TEN[number.places];
    }
    double value = single ? Float.parseFloat(text.toString()) : Double.parseDouble(text.toString());
    if (Double.isInfinite(value) || (value == 0 && number.precision > 0)) {
      throw misfit(text);
    }
    return value;
  }

  private double notFinite(Span text) {
    if (!NOT_FINITE.contains(text.toString())) {
      throw misfit(text);
    }
    return Double.parseDouble(text.toString());
  }
}
