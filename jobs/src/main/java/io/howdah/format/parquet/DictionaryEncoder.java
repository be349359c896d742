package io.howdah.format.parquet;

import io.howdah.block.Entry;
import io.howdah.block.Lookahead;
import io.howdah.block.Numbering;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.IntList;
import org.apache.parquet.column.values.fallback.FallbackValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Dictionary-encodes strings. The library's encoder keeps objects for each distinct value, and a
 * lookup among them misses the cache several times.
 */
final class DictionaryEncoder extends DictionaryValuesWriter {
  /** A dictionary of up to this many values stays in the cache. */
  private static final int CACHED_VALUES = 4_096;

  private final ParquetProperties properties;
  private final Entry looked = new Entry();
  private Numbering distinct = new Numbering();
  private Lookahead lookahead = distinct.lookahead(this::encode);

  @SuppressWarnings("deprecation") // The name that files of the format's first version use.
  private DictionaryEncoder(ParquetProperties properties) {
    super(
        properties.getDictionaryPageSizeThreshold(),
        Encoding.PLAIN_DICTIONARY,
        Encoding.PLAIN_DICTIONARY,
        properties.getAllocator());
    this.properties = properties;
  }

  /** An encoder that turns to plain values once its dictionary is full or saves nothing. */
  static ValuesWriter whileItPays(ParquetProperties properties) {
    return FallbackValuesWriter.of(new DictionaryEncoder(properties), plain(properties));
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // Converters write from arrays.
  public void writeBytes(Binary value) {
    ByteBuffer bytes = value.toByteBuffer();
    looked.at(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), 0);
    if (distinct.count() < CACHED_VALUES) {
      encode(looked);
      return;
    }
    try {
      lookahead.accept(looked);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public BytesInput getBytes() {
    catchUp();
    return super.getBytes();
  }

  /** Values first seen in a page that then turned plain are left out. */
  @Override
  public @Nullable DictionaryPage toDictPageAndClose() {
    if (lastUsedDictionarySize == 0) {
      return null;
    }
    ValuesWriter page = plain(properties);
    for (int number = 0; number < lastUsedDictionarySize; number++) {
      copy(number, page);
    }
    return dictPage(page);
  }

  @Override
  protected void fallBackDictionaryEncodedData(ValuesWriter plain) {
    catchUp();
    for (IntList.IntIterator numbers = encodedValues.iterator(); numbers.hasNext(); ) {
      copy(numbers.next(), plain);
    }
  }

  @Override
  protected void clearDictionaryContent() {
    distinct = new Numbering();
    lookahead = distinct.lookahead(this::encode);
  }

  @Override
  protected int getDictionarySize() {
    return distinct.count();
  }

  private void encode(Entry value) {
    encodedValues.add(distinct.numberOf(value));
    dictionaryByteSize = distinct.keyBytes() + (long) Integer.BYTES * distinct.count();
  }

  private void catchUp() {
    try {
      lookahead.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void copy(int number, ValuesWriter to) {
    Entry value = distinct.key(number);
    to.writeBytes(Binary.fromReusedByteArray(value.buffer(), value.keyStart(), value.keyLength()));
  }

  private static ValuesWriter plain(ParquetProperties properties) {
    return new PlainValuesWriter(
        properties.getInitialSlabSize(),
        properties.getPageSizeThreshold(),
        properties.getAllocator());
  }
}
