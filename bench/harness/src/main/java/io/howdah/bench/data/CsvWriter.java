package io.howdah.bench.data;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Writes short rows of ASCII that needs no escaping, with no allocation. */
final class CsvWriter implements Closeable {
  private static final int FLUSH_AT = 1 << 20;
  private static final int LONGEST_ROW = 1 << 10;

  private final byte[] buffer = new byte[FLUSH_AT + LONGEST_ROW];
  private final OutputStream out;
  private final boolean quoted;
  private int size;
  private boolean inField;

  CsvWriter(OutputStream out, Layout layout) {
    this.out = out;
    this.quoted = layout == Layout.QUOTED;
  }

  static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  /** Starts the row's next field. */
  CsvWriter field() {
    if (inField) {
      quote().put(',');
    }
    inField = true;
    return quote();
  }

  CsvWriter put(char character) {
    buffer[size++] = (byte) character;
    return this;
  }

  CsvWriter put(byte[] text) {
    System.arraycopy(text, 0, buffer, size, text.length);
    size += text.length;
    return this;
  }

  CsvWriter number(int value) {
    int width = 1;
    for (int rest = value / 10; rest > 0; rest /= 10) {
      width++;
    }
    return digits(value, width);
  }

  /** Writes the last {@code width} digits, padded with zeros. */
  CsvWriter digits(int value, int width) {
    int rest = value;
    for (int at = size + width - 1; at >= size; at--) {
      buffer[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    size += width;
    return this;
  }

  /** Writes the bits as 16 letters. */
  CsvWriter letters(long bits) {
    for (int shift = 0; shift < Long.SIZE; shift += 4) {
      buffer[size++] = (byte) ('a' + ((bits >>> shift) & 15));
    }
    return this;
  }

  void endRow() throws IOException {
    quote().put('\n');
    inField = false;
    if (size >= FLUSH_AT) {
      out.write(buffer, 0, size);
      size = 0;
    }
  }

  private CsvWriter quote() {
    return quoted ? put('"') : this;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      out.write(buffer, 0, size);
    }
  }
}
