package io.howdah.format.parquet;

import io.howdah.bytes.ByteSink;
import java.io.IOException;

/**
 * A page of plain values, of which only a part is held. DuckDB writes each chunk as one page, so
 * those of a wide table may not fit in the heap together. No codec can be resumed in little memory,
 * so the page is unpacked again for each part, into a buffer that all the columns share.
 */
final class PageWindow {
  private final Pages pages;
  private final PageHeader header;
  private final ByteSink part;
  private final long partBytes;

  /** As its header says, until it has been unpacked whole. */
  private int pageBytes;

  /** Where the part starts in the page. */
  private int start;

  /**
   * Starts with the values that lie at the given place, in the start of the page that is now being
   * shared.
   */
  PageWindow(Pages pages, PageHeader header, PlainValues values, long partBytes) {
    this.pages = pages;
    this.header = header;
    part = new ByteSink((int) partBytes + Long.BYTES);
    this.partBytes = partBytes;
    pageBytes = header.bytes;

    hold(values);
  }

  /** How many of the wanted rows the values are enough for: at least one. */
  int supply(PlainValues values, int rows) throws IOException {
    if (!reachesEnd() && values.countWhole(1) == 0) {
      int next = start + values.position();
      pageBytes = values.start(pages.readShared(header, header.bytes)).remaining();
      values.take(next);
      hold(values);
    }
    return reachesEnd() ? rows : values.countWhole(rows);
  }

  private boolean reachesEnd() {
    return start + part.size() == pageBytes;
  }

  /** Copies the next values, at least one of them whole, and has them read from the copy. */
  private void hold(PlainValues values) {
    start = values.position();
    int length = (int) Math.min(values.remaining(), Math.max(partBytes, values.bytesAt(start)));
    Pages.resize(part, length);
    System.arraycopy(values.buffer(), start, part.buffer(), 0, length);
    values.start(part);
  }
}
