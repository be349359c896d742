package io.howdah.table.parquet;

import io.howdah.expression.value.Span;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** The plain encoding, read in place: the library's reader makes objects for every byte array. */
final class PlainValues implements Values {
  private static final int INT96_BYTES = 12;

  private final ByteBuffer page;
  private final PrimitiveTypeName physical;
  private final int fixedLength;
  private final Span span = new Span();

  /** Takes any type but booleans, which are packed into bits. */
  PlainValues(ByteBuffer page, PrimitiveType type) {
    this.page = page.order(ByteOrder.LITTLE_ENDIAN);
    physical = type.getPrimitiveTypeName();
    fixedLength = physical == PrimitiveTypeName.INT96 ? INT96_BYTES : type.getTypeLength();
  }

  @Override
  public long nextBits() {
    boolean wide = physical == PrimitiveTypeName.INT64 || physical == PrimitiveTypeName.DOUBLE;
    return wide ? page.getLong() : page.getInt();
  }

  @Override
  public Span nextBytes() {
    int length = physical == PrimitiveTypeName.BINARY ? page.getInt() : fixedLength;
    if (length < 0 || length > page.remaining()) {
      throw new IllegalArgumentException("a value runs past the end of its page");
    }
    int start = page.position();
    page.position(start + length);
    return span.set(page.array(), page.arrayOffset() + start, length);
  }
}
