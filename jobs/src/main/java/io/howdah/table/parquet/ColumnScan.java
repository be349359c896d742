package io.howdah.table.parquet;

import static java.util.Objects.requireNonNull;

import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Reads one flat column as text, a page at a time. */
final class ColumnScan {
  /** Definition levels, or positions in the dictionary. */
  @FunctionalInterface
  private interface Ints {
    int next() throws IOException;
  }

  private final ColumnDescriptor column;
  private final Spelling spelling;
  private final ByteSink page = new ByteSink(0);
  private final TextDictionary dictionary = new TextDictionary();
  private Pages.@Nullable Chunk chunk;
  private int leftInPage;

  /** Null in a required column. */
  private @Nullable Ints levels;

  /** A page has one of these two. */
  private @Nullable Ints ids;

  private @Nullable Values values;

  ColumnScan(ColumnDescriptor column) {
    this.column = column;
    spelling = requireNonNull(ColumnTypes.spelling(column.getPrimitiveType()));
  }

  void start(BlockMetaData group, Pages pages) throws IOException {
    for (ColumnChunkMetaData stored : group.getColumns()) {
      if (Arrays.equals(stored.getPath().toArray(), column.getPath())
          && stored.getValueCount() == group.getRowCount()) {
        chunk = pages.new Chunk(stored);
        leftInPage = 0;
        dictionary.clear();
        return;
      }
    }
    throw new IOException(
        "a row group has no value for each row in the column " + column.getPath()[0]);
  }

  /** The next value, or null. After a {@link BadValueException}, reading can go on. */
  @Nullable Span next() throws IOException {
    while (leftInPage == 0) {
      nextPage();
    }
    leftInPage--;
    if (levels != null && levels.next() == 0) {
      return null;
    }
    return ids != null ? dictionary.text(ids.next()) : spelling.read(requireNonNull(values));
  }

  private void nextPage() throws IOException {
    PageHeader header = requireNonNull(chunk).next(page);
    ByteBuffer bytes = ByteBuffer.wrap(page.buffer(), 0, page.size());
    if (header.getType() == PageType.DICTIONARY_PAGE) {
      Values entries = new PlainValues(bytes, column.getPrimitiveType());
      for (int i = 0; i < header.getDictionary_page_header().getNum_values(); i++) {
        dictionary.add(entries, spelling);
      }
    } else if (header.getType() == PageType.DATA_PAGE) {
      start(header.getData_page_header(), ByteBufferInputStream.wrap(bytes));
    } else if (header.getType() == PageType.DATA_PAGE_V2) {
      start(header.getData_page_header_v2(), ByteBufferInputStream.wrap(bytes));
    }
  }

  private void start(DataPageHeader header, ByteBufferInputStream in) throws IOException {
    leftInPage = header.getNum_values();
    if (column.getMaxDefinitionLevel() > 0) {
      Encoding encoding = Encoding.valueOf(header.getDefinition_level_encoding().name());
      levels = reader(encoding, ValuesType.DEFINITION_LEVEL, in)::readInteger;
    }
    startValues(Encoding.valueOf(header.getEncoding().name()), in);
  }

  private void start(DataPageHeaderV2 header, ByteBufferInputStream in) throws IOException {
    leftInPage = header.getNum_values();
    in.skipFully(header.getRepetition_levels_byte_length());
    InputStream definitions = in.sliceStream(header.getDefinition_levels_byte_length());
    if (column.getMaxDefinitionLevel() > 0) {
      levels = new RunLengthBitPackingHybridDecoder(1, definitions)::readInt;
    }
    startValues(Encoding.valueOf(header.getEncoding().name()), in);
  }

  private void startValues(Encoding encoding, ByteBufferInputStream in) throws IOException {
    PrimitiveType type = column.getPrimitiveType();
    ids = null;
    values = null;
    if (in.available() == 0) {
      // Some writers leave a page of nulls without so much as its encoding's header.
      return;
    }
    if (encoding.usesDictionary()) {
      ids = new RunLengthBitPackingHybridDecoder(in.read(), in)::readInt;
    } else if (encoding == Encoding.PLAIN && !spelling.isStoredAs(PrimitiveTypeName.BOOLEAN)) {
      values = new PlainValues(in.slice(in.available()), type);
    } else {
      values = new EncodedValues(reader(encoding, ValuesType.VALUES, in), type);
    }
  }

  private ValuesReader reader(Encoding encoding, ValuesType part, ByteBufferInputStream in)
      throws IOException {
    ValuesReader reader = encoding.getValuesReader(column, part);
    reader.initFromPage(leftInPage, in);
    return reader;
  }
}
