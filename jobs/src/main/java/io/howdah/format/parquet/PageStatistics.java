package io.howdah.format.parquet;

import io.howdah.bytes.Bytes;
import io.howdah.format.stored.PlainPage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.internal.column.columnindex.BinaryTruncator;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/** Finds the least and the greatest value of a column's pages. */
final class PageStatistics {
  /** Keeps long values out of the footer, and out of memory until that is written. */
  static final int MOST_BYTES = 256;

  private final Physical physical;
  private final PrimitiveType type;
  private final boolean decimal;

  /** Flips the sign of a key where the values have none, so that keys compare as longs. */
  private final long flip;

  PageStatistics(Field field, PrimitiveType type) {
    this.type = type;
    physical = field.physical;
    decimal = type.getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation;
    flip = isUnsigned(field) ? Long.MIN_VALUE : 0;
  }

  private static boolean isUnsigned(Field field) {
    switch (field.type.name()) {
      case UTINYINT:
      case USMALLINT:
      case UINT:
      case UBIGINT:
      case UUID:
        return true;
      default:
        return field.physical == Physical.BINARY;
    }
  }

  Statistics<?> of(PlainPage page, int nulls) {
    Statistics<?> statistics = Statistics.createStats(type);
    statistics.incrementNumNulls(nulls);
    if (page.count() == 0) {
      return statistics;
    }
    if (!physical.isBytes() && physical != Physical.INT96) {
      addNumberBounds(page, statistics);
    } else if (!(decimal && addSmallDecimalBounds(page, statistics))) {
      addByteBounds(page, statistics);
    }
    return statistics;
  }

  /** False unless a long holds each. Their first bytes would then be all alike. */
  private static boolean addSmallDecimalBounds(PlainPage page, Statistics<?> statistics) {
    byte[] buffer = page.buffer();
    int width = page.lengthAt(0);
    int lowBytes = Math.min(width, Long.BYTES);
    int highBytes = width - lowBytes;
    long beyond = highBytes > Long.BYTES ? 1 : 0;
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (int at = 0, end = page.size(); at < end; at += width) {
      long low = Bytes.bigEndian(buffer, at + highBytes, lowBytes);
      beyond |= highBytes == 0 ? 0 : Bytes.bigEndian(buffer, at, highBytes) ^ (low >> 63);
      least = Math.min(least, low);
      most = Math.max(most, low);
    }
    if (beyond == 0) {
      statistics.updateStats(bigEndian(least, width));
      statistics.updateStats(bigEndian(most, width));
    }
    return beyond == 0;
  }

  private static Binary bigEndian(long value, int width) {
    byte[] both = ByteBuffer.allocate(2 * Long.BYTES).putLong(value >> 63).putLong(value).array();
    return Binary.fromConstantByteArray(Arrays.copyOfRange(both, both.length - width, both.length));
  }

  private void addNumberBounds(PlainPage page, Statistics<?> statistics) {
    byte[] buffer = page.buffer();
    int width = page.lengthAt(0);
    int spareBits = Long.SIZE - Byte.SIZE * width;
    long magnitude = physical == Physical.FLOAT || physical == Physical.DOUBLE ? Long.MAX_VALUE : 0;
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (int at = 0, end = page.size(); at < end; at += width) {
      long key = numberKey(Bytes.word(buffer, at) << spareBits, magnitude);
      least = Math.min(least, key);
      most = Math.max(most, key);
    }
    addNumber(numberKey(least, magnitude) >> spareBits, statistics);
    addNumber(numberKey(most, magnitude) >> spareBits, statistics);
  }

  /** Its own inverse. The bits of a negative float's magnitude order backwards. */
  private long numberKey(long bits, long magnitude) {
    return bits ^ flip ^ ((bits >> 63) & magnitude);
  }

  private void addNumber(long bits, Statistics<?> statistics) {
    switch (physical) {
      case BOOLEAN:
        statistics.updateStats(bits != 0);
        break;
      case INT32:
        statistics.updateStats((int) bits);
        break;
      case FLOAT:
        statistics.updateStats(Float.intBitsToFloat((int) bits));
        break;
      case DOUBLE:
        statistics.updateStats(Double.longBitsToDouble(bits));
        break;
      default:
        statistics.updateStats(bits);
    }
  }

  /** Most values are told apart by their first eight bytes. */
  private void addByteBounds(PlainPage page, Statistics<?> statistics) {
    int prefix = page.prefix();
    int least = 0;
    int most = 0;
    long leastKey = bytesKey(page.buffer(), prefix, page.lengthAt(0));
    long mostKey = leastKey;
    for (int at = 0, end = page.size(); at < end; ) {
      int length = page.lengthAt(at);
      long key = bytesKey(page.buffer(), at + prefix, length);
      if (key < leastKey || (key == leastKey && compare(page, at, least) < 0)) {
        least = at;
        leastKey = key;
      } else if (key > mostKey || (key == mostKey && compare(page, at, most) > 0)) {
        most = at;
        mostKey = key;
      }
      at += prefix + length;
    }
    BinaryTruncator truncator = BinaryTruncator.getTruncator(type);
    statistics.updateStats(truncator.truncateMin(value(page, least), MOST_BYTES));
    statistics.updateStats(truncator.truncateMax(value(page, most), MOST_BYTES));
  }

  private long bytesKey(byte[] buffer, int start, int length) {
    // A prefix orders its bytes as unsigned, and so has its sign flipped already.
    return Bytes.prefix(buffer, start, length) ^ Long.MIN_VALUE ^ flip;
  }

  /** Orders two values that have the same key, and so the same sign. */
  private static int compare(PlainPage page, int left, int right) {
    int leftLength = page.lengthAt(left);
    int rightLength = page.lengthAt(right);
    if (Math.min(leftLength, rightLength) <= Long.BYTES) {
      return leftLength - rightLength;
    }
    byte[] buffer = page.buffer();
    int prefix = page.prefix();
    return Bytes.compare(buffer, left + prefix, leftLength, buffer, right + prefix, rightLength);
  }

  private static Binary value(PlainPage page, int at) {
    return Binary.fromReusedByteArray(page.buffer(), at + page.prefix(), page.lengthAt(at));
  }
}
