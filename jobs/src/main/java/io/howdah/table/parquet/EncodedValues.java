package io.howdah.table.parquet;

import io.howdah.expression.value.Span;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Any encoding that parquet-java decodes. */
final class EncodedValues implements Values {
  private final ValuesReader reader;
  private final PrimitiveTypeName physical;
  private final Span span = new Span();

  EncodedValues(ValuesReader reader, PrimitiveType type) {
    this.reader = reader;
    physical = type.getPrimitiveTypeName();
  }

  @Override
  public long nextBits() {
    switch (physical) {
      case BOOLEAN:
        return reader.readBoolean() ? 1 : 0;
      case INT32:
        return reader.readInteger();
      case FLOAT:
        return Float.floatToRawIntBits(reader.readFloat());
      case DOUBLE:
        return Double.doubleToRawLongBits(reader.readDouble());
      default:
        return reader.readLong();
    }
  }

  @Override
  public Span nextBytes() {
    byte[] bytes = reader.readBytes().getBytesUnsafe();
    return span.set(bytes, 0, bytes.length);
  }
}
