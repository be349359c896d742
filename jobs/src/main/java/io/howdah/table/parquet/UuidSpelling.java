package io.howdah.table.parquet;

import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;

/** UUIDs, in lower case with hyphens. */
final class UuidSpelling extends Spelling {
  static final int BYTES = 16;

  private static final String SHAPE = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  private static final int HEX = 16;

  private final byte[] bytes = new byte[BYTES];

  UuidSpelling(PrimitiveType stored) {
    super(stored, Type.TEXT, "uuid");
  }

  @Override
  Span read(Values values) {
    Span value = values.nextBytes();
    printed.clear();
    for (int i = 0; i < BYTES; i++) {
      if (SHAPE.charAt(printed.size()) == '-') {
        printed.put('-');
      }
      printed.put(Character.forDigit((value.at(i) & 0xff) / HEX, HEX));
      printed.put(Character.forDigit((value.at(i) & 0xff) % HEX, HEX));
    }
    return printedText();
  }

  @Override
  void write(Span text, ColumnWriter column) {
    if (text.length() != SHAPE.length()) {
      throw misfit(text);
    }
    for (int i = 0, at = 0; i < BYTES; i++, at += 2) {
      at += SHAPE.charAt(at) == '-' ? 1 : 0;
      int value = Character.digit(text.at(at), HEX) << 4 | Character.digit(text.at(at + 1), HEX);
      if (value < 0) {
        throw misfit(text);
      }
      bytes[i] = (byte) value;
    }
    writeBytes(bytes, 0, BYTES, column);
  }
}
