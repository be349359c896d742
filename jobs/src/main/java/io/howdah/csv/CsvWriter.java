package io.howdah.csv;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchWriter;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.type.Schema;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Writes batches of text columns. Few values need quotes or escapes, so a run of rows is copied as
 * it is, and done again with care only if it then has more special bytes than its rows account for.
 */
public final class CsvWriter implements BatchWriter, Flushable {
  private static final int FLUSH_BYTES = 256 << 10;
  private static final int FIRST_BYTES = 8 << 10;
  private static final int RUN_BYTES = 8 << 10;

  /** How many runs are written with care after one that had to be. */
  private static final int CAREFUL_RUNS = 16;

  /** Room for a word that overshoots a value's end, and for the separator after it. */
  private static final int SLACK = 2 * Long.BYTES;

  private final TextSpelling spelling;
  private final OutputStream out;
  private final int width;
  private final TextVector[] fields;
  private final int mostRowBytes;
  private final long separatorWord;
  private final int separatorLength;
  private final int markerLength;
  private final ByteSink buffer = new ByteSink(FIRST_BYTES);
  private int carefulRuns;

  private CsvWriter(TextSpelling spelling, OutputStream out, int mostRowBytes) {
    this.spelling = spelling;
    this.out = out;
    this.mostRowBytes = mostRowBytes;
    width = spelling.width();
    fields = new TextVector[width];
    byte[] separator = spelling.separator();
    separatorLength = separator.length;
    separatorWord = Bytes.partialWord(separator, 0, separatorLength);
    markerLength = spelling.markerLength();
    buffer.put(spelling.header(), 0, spelling.header().length);
  }

  /** Writes a file of an output, refusing rows too long to be read back. */
  public static CsvWriter of(TextSpelling spelling, OutputStream out) {
    return new CsvWriter(spelling, out, Batch.MOST_ROW_BYTES);
  }

  /** Writes RFC 4180 with a header, which can hold any row. */
  public static CsvWriter standard(Schema schema, OutputStream out) {
    WriteSettings defaults = new WriteSettings(Options.of("csv"));
    return new CsvWriter(
        new TextSpelling(Scalar.of("csv"), defaults, schema), out, Integer.MAX_VALUE);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    Arrays.setAll(fields, field -> (TextVector) batch.column(field));
    Selection rows = batch.rows();
    for (int from = 0; from < rows.size(); ) {
      from =
          carefulRuns-- > 0 || separatorLength > 1 ? putRun(rows, from, true) : tryRun(rows, from);
      if (buffer.size() >= FLUSH_BYTES) {
        drain();
      }
    }
  }

  /** Gives the index after the rows that it has written, of which there may be none. */
  private int tryRun(Selection rows, int from) {
    int start = buffer.size();
    int to = putRun(rows, from, false);

    if (countSpecial(buffer.buffer(), start, buffer.size()) == (to - from) * width) {
      carefulRuns = 0;
      return to;
    }
    buffer.size(start);
    carefulRuns = CAREFUL_RUNS;
    return from;
  }

  private int putRun(Selection rows, int from, boolean careful) {
    int end = buffer.size() + RUN_BYTES;
    int index = from;
    while (index < rows.size() && buffer.size() < end) {
      putRow(rows.row(index++), careful);
    }
    return index;
  }

  private void putRow(int row, boolean careful) {
    int rowStart = buffer.size();
    for (int field = putPlainFields(row, 0, careful);
        field < width;
        field = putPlainFields(row, field + 1, careful)) {
      spelling.put(fields, row, field, buffer);
      buffer.put(spelling.separator(), 0, separatorLength);
    }
    buffer.size(buffer.size() - separatorLength);
    int length = buffer.size() - rowStart;
    if (length == (width - 1) * separatorLength) {
      spelling.protectBlankRow(fields, row, buffer, rowStart);
    } else if (length > mostRowBytes) {
      throw spelling.tooLong(fields, row);
    }
    buffer.put('\n');
  }

  @Override
  public void flush() throws IOException {
    drain();
    out.flush();
  }

  /** Closes the stream too. */
  @Override
  public void close() throws IOException {
    try (OutputStream closing = out) {
      drain();
      closing.flush();
    }
  }

  /** Writes fields, each with a separator, up to the first that needs care or more room. */
  private int putPlainFields(int row, int from, boolean careful) {
    byte[] target = buffer.buffer();
    int at = buffer.size();
    int field = from;
    for (; field < width; field++) {
      TextVector values = fields[field];
      int length = values.length(row);
      if (length < 0
          || length == markerLength
          || length > target.length - SLACK - at
          || (careful && hasSpecial(values.buffer(row), values.start(row), length))) {
        break;
      }
      Bytes.copyLoosely(values.buffer(row), values.start(row), target, at, length);
      Bytes.putWord(target, at + length, separatorWord);
      at += length + separatorLength;
    }
    buffer.size(at);
    return field;
  }

  private boolean hasSpecial(byte[] bytes, int start, int length) {
    int done = 0;
    for (; length - done >= Long.BYTES; done += Long.BYTES) {
      if (spelling.specialMarks(Bytes.word(bytes, start + done)) != 0) {
        return true;
      }
    }
    return spelling.specialMarks(Bytes.partialWord(bytes, start + done, length - done)) != 0;
  }

  private int countSpecial(byte[] bytes, int from, int to) {
    int count = 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      count += Long.bitCount(spelling.specialMarks(Bytes.word(bytes, at)));
    }
    return count + Long.bitCount(spelling.specialMarks(Bytes.partialWord(bytes, at, to - at)));
  }

  private void drain() throws IOException {
    int size = buffer.size();
    buffer.clear();
    out.write(buffer.buffer(), 0, size);
  }
}
