package io.howdah.table.parquet;

import io.howdah.error.Hints;
import io.howdah.expression.value.Span;
import io.howdah.row.Type;
import io.howdah.text.Utf8;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.PrimitiveType;

/** Strings, and plain bytes, which is how Impala and older Hive store strings. */
final class StringSpelling extends Spelling {
  StringSpelling(PrimitiveType stored, String storedAs) {
    super(stored, Type.TEXT, storedAs);
  }

  @Override
  Span read(Values values) {
    Span text = values.nextBytes();
    int end = text.start() + text.length();
    if (Utf8.firstInvalid(text.buffer(), text.start(), end) < end) {
      throw unreadable(
          Hints.quote(text.toString()) + " is not UTF-8 text",
          "leave the column out with select, or store it as hex or base64");
    }
    return text;
  }

  @Override
  void write(Span text, ColumnWriter column) {
    writeBytes(text.buffer(), text.start(), text.length(), column);
  }
}
