package io.howdah.format.parquet;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;

/**
 * Turns a page in one of the rare encodings, which parquet-java decodes, into plain values. It goes
 * a little at a time, because values that share prefixes can be many times as large as their page.
 */
final class PlainTranscoder {
  private static final int ENOUGH_BYTES = 1 << 20;

  private final Physical physical;
  private final ValuesReader reader;
  private final ByteSink plain = new ByteSink(0);
  private int undecoded;
  private int decoded;

  /** Takes the rest of the page, which has so many values that are not null. */
  PlainTranscoder(Field field, PageEncoding encoding, PlainValues page, int count)
      throws IOException {
    physical = field.physical;
    undecoded = count;
    PrimitiveTypeName name = PrimitiveTypeName.valueOf(physical.name());
    PrimitiveType type = new PrimitiveType(Repetition.REQUIRED, name, field.length, field.name);
    reader =
        Encoding.valueOf(encoding.name())
            .getValuesReader(
                new ColumnDescriptor(new String[] {field.name}, type, 0, 0), ValuesType.VALUES);
    int length = page.remaining();
    ByteBuffer bytes = ByteBuffer.wrap(page.buffer(), page.take(length), length).slice();
    reader.initFromPage(count, ByteBufferInputStream.wrap(bytes));
  }

  /** Adds to the values that are yet to be read, and says for how many of the rows they will do. */
  int supply(PlainValues values, int rows) {
    byte[] unread =
        Arrays.copyOfRange(
            values.buffer(), values.position(), values.position() + values.remaining());
    plain.clear();
    plain.put(unread, 0, unread.length);
    for (; undecoded > 0 && decoded < rows && plain.size() < ENOUGH_BYTES; undecoded--) {
      decodeOne();
      decoded++;
    }
    plain.reserve(Long.BYTES);
    values.start(plain);
    return undecoded == 0 ? rows : Math.min(rows, decoded);
  }

  void noteRead(int count) {
    decoded -= count;
  }

  private void decodeOne() {
    switch (physical) {
      case INT32:
        put(reader.readInteger(), Integer.BYTES);
        break;
      case INT64:
        put(reader.readLong(), Long.BYTES);
        break;
      case FLOAT:
        put(Float.floatToRawIntBits(reader.readFloat()), Float.BYTES);
        break;
      case DOUBLE:
        put(Double.doubleToRawLongBits(reader.readDouble()), Double.BYTES);
        break;
      default:
        byte[] bytes = reader.readBytes().getBytesUnsafe();
        if (physical == Physical.BINARY) {
          put(bytes.length, Integer.BYTES);
        }
        plain.put(bytes, 0, bytes.length);
    }
  }

  private void put(long value, int length) {
    plain.reserve(Long.BYTES);
    Bytes.putWord(plain.buffer(), plain.size(), value);
    plain.size(plain.size() + length);
  }
}
