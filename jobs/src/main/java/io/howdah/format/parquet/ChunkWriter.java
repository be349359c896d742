package io.howdah.format.parquet;

import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.format.stored.DictionaryEncoder;
import io.howdah.format.stored.PlainPage;
import java.io.IOException;
import java.util.BitSet;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.SizeStatistics;
import org.apache.parquet.column.statistics.geospatial.GeospatialStatistics;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one column of a row group into pages. They use a dictionary until it is full, unless it
 * saves nothing on the first.
 */
@SuppressWarnings("deprecation") // The encodings' names in the format's first version.
final class ChunkWriter {
  private static final int MOST_PAGE_ROWS = ParquetProperties.DEFAULT_PAGE_ROW_COUNT_LIMIT;

  /** A buffer doubles, and a page overshoots its size. */
  private static final int KEPT_PAGES = 4;

  private final Converter converter;
  private final PrimitiveType type;
  private final PageEncoder encoder;
  private final PageWriter out;
  private final int pageBytes;
  private final PageStatistics statistics;

  private final PlainPage page;
  private final BitSet nulls = new BitSet();
  private int pageRows;

  private @Nullable DictionaryEncoder dictionary;
  private boolean usedDictionary;

  /** The dictionary may be as large as a page. */
  ChunkWriter(
      Converter converter, PrimitiveType type, PageEncoder encoder, PageWriter out, int pageBytes) {
    this.converter = converter;
    this.type = type;
    this.encoder = encoder;
    this.out = out;
    this.pageBytes = pageBytes;
    Field field = converter.field;
    statistics = new PageStatistics(field, type);
    page = new PlainPage(field.plainWidth());
    if (field.physical != Physical.BOOLEAN) {
      dictionary = new DictionaryEncoder(field.plainWidth(), pageBytes);
    }
  }

  /** Takes some rows of a vector. It may overwrite the spare selection. */
  void add(Vector values, Selection rows, Selection spare) throws IOException {
    converter.writeAll(
        values, values.mayHaveNulls(rows) ? takeNulls(values, rows, spare) : rows, page);
    pageRows += rows.size();
    if (pageRows >= MOST_PAGE_ROWS || page.size() >= pageBytes) {
      endPage();
    }
  }

  long heldBytes() {
    return out.getMemSize() + page.size() + (dictionary == null ? 0 : dictionary.heldBytes());
  }

  void finish() throws IOException {
    if (pageRows > 0) {
      endPage();
    }
    endDictionary();
  }

  /** Notes the nulls, and selects the other rows. */
  private Selection takeNulls(Vector values, Selection rows, Selection present) {
    present.resize(0);
    for (int i = 0; i < rows.size(); i++) {
      if (values.isNull(rows.row(i))) {
        nulls.set(pageRows + i);
      } else {
        present.add(rows.row(i));
      }
    }
    return present;
  }

  private void endPage() throws IOException {
    BytesInput ids = idsIfTheyPay();
    if (ids == null) {
      endDictionary();
      boolean bits = converter.field.physical == Physical.BOOLEAN;
      writePage(bits ? encoder.booleans(page) : PageEncoder.plain(page), Encoding.PLAIN);
    } else {
      usedDictionary = true;
      writePage(ids, Encoding.PLAIN_DICTIONARY);
    }
    page.clear(KEPT_PAGES * pageBytes);
    nulls.clear();
    pageRows = 0;
  }

  private @Nullable BytesInput idsIfTheyPay() {
    if (dictionary == null) {
      return null;
    }
    BytesInput ids = encoder.ids(page, dictionary);
    return ids == null || usedDictionary || ids.size() + dictionary.entries().size() < page.size()
        ? ids
        : null;
  }

  private void writePage(BytesInput values, Encoding encoding) throws IOException {
    out.writePage(
        BytesInput.concat(encoder.levels(nulls, pageRows), values),
        pageRows,
        pageRows,
        statistics.of(page, pageRows - page.count()),
        SizeStatistics.noopBuilder(type, 0, 1).build(),
        GeospatialStatistics.noopBuilder().build(),
        Encoding.BIT_PACKED,
        Encoding.RLE,
        encoding);
  }

  /** The library puts its page before the others. */
  private void endDictionary() throws IOException {
    if (dictionary != null && usedDictionary) {
      PlainPage entries = dictionary.entries();
      out.writeDictionaryPage(
          new DictionaryPage(
              PageEncoder.plain(entries), entries.count(), Encoding.PLAIN_DICTIONARY));
    }
    dictionary = null;
  }
}
