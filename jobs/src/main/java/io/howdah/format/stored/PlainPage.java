package io.howdah.format.stored;

import io.howdah.batch.Selection;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;

/**
 * The values of a page that is being written, in Parquet's plain encoding, except that a boolean
 * takes a byte. A word is readable at every byte of them.
 */
public final class PlainPage {
  /** The bytes of each value, or 0 where its length comes before it. */
  private final int width;

  private ByteSink bytes = new ByteSink(0);
  private int count;

  public PlainPage(int width) {
    this.width = width;
  }

  public byte[] buffer() {
    return bytes.buffer();
  }

  public int size() {
    return bytes.size();
  }

  public int count() {
    return count;
  }

  /** How many bytes come before each value. */
  public int prefix() {
    return width == 0 ? Integer.BYTES : 0;
  }

  /** The length of the value whose prefix is at an offset. */
  public int lengthAt(int offset) {
    return width == 0 ? (int) Bytes.word(bytes.buffer(), offset) : width;
  }

  /** Takes the low bytes of a word, as many as a value has. */
  public void putWord(long word) {
    int at = append(1, width);
    Bytes.putWord(bytes.buffer(), at, word);
  }

  /** The same for some of an array's words. */
  public void putWords(long[] words, Selection selected) {
    int[] rows = selected.rows();
    int rowCount = selected.size();
    int step = width;
    int at = append(rowCount, rowCount * step);
    byte[] buffer = bytes.buffer();
    for (int i = 0; i < rowCount; i++, at += step) {
      Bytes.putWord(buffer, at, words[rows[i]]);
    }
  }

  public void putBytes(byte[] from, int start, int length) {
    int at = append(1, prefix() + length);
    Bytes.putWord(bytes.buffer(), at, length);
    Bytes.copyLoosely(from, start, bytes.buffer(), at + prefix(), length);
  }

  /** Keeps only the first values, which take so many bytes. */
  public void cut(int newCount, int newSize) {
    count = newCount;
    bytes.size(newSize);
  }

  /** Empties it, and lets go of a buffer that a long value has blown up. */
  public void clear(int mostKeptBytes) {
    cut(0, 0);
    if (bytes.buffer().length > mostKeptBytes) {
      bytes = new ByteSink(0);
    }
  }

  /** Makes room for values of so many bytes in all, and for a word after them. Gives its start. */
  public int append(int values, int length) {
    bytes.reserve(length + Long.BYTES);
    int at = bytes.size();
    bytes.size(at + length);
    count += values;
    return at;
  }
}
