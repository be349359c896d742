package io.howdah.csv;

import static io.howdah.bytes.Bytes.HIGH_BITS;

import io.howdah.bytes.Bytes;

/**
 * Lists where fields end in a stretch of delimited text, 64 bytes at a time. It gathers a bit for
 * each byte and then takes the ends from the bits, so no step depends on a field's length.
 *
 * <p>It knows only quotes that enclose a whole field on one line, and stops at any other.
 */
final class FieldIndex {
  static final int BLOCK_BYTES = Long.SIZE;

  private static final long LOW_BITS = ~HIGH_BITS;

  /** Swaps a quote with a space, so that one comparison finds both quotes and line breaks. */
  private static final long QUOTE_TO_SPACE = Bytes.repeat('"' ^ ' ');

  /** Adding it to seven bits sets the eighth if they are above a space. */
  private static final long ABOVE_SPACE = Bytes.repeat(0x7f - ' ');

  /** The index of the separator or line break after each field. */
  final int[] ends;

  int count;

  /** The last block's line breaks. One of two bytes has the bit of its first. */
  long lineBreaks;

  /** Whether it met what it does not know. The ends before that are right. */
  boolean stopped;

  boolean metQuotes;

  private final byte separator;
  private final long separatorPattern;
  private final boolean hasQuotes;
  private final boolean knowsQuotes;

  private int start;
  private long separators;

  /** Quotes and control characters. */
  private long specials;

  /** From the last quote on: all ones if it opened a value. */
  private long inQuotes;

  private long allWords;

  FieldIndex(byte separator, ReadSettings settings, int mostFields) {
    this.separator = separator;
    separatorPattern = Bytes.repeat(separator);
    hasQuotes = settings.dialect().quoted();
    knowsQuotes = settings.escape() == null;
    ends = new int[mostFields + 2 * BLOCK_BYTES];
  }

  /** Starts at a record. */
  void reset(int from) {
    start = from;
    count = 0;
    inQuotes = 0;
    allWords = 0;
    stopped = false;
  }

  boolean hasRoom() {
    return count <= ends.length - BLOCK_BYTES;
  }

  boolean isAscii() {
    return (allWords & HIGH_BITS) == 0;
  }

  void addBlock(byte[] bytes, int block) {
    classify(bytes, block);
    addEnds(block, fieldEnds(bytes, block));
  }

  private void classify(byte[] bytes, int block) {
    Bytes.check(bytes, block, BLOCK_BYTES);
    long notSeparators = 0;
    long notSpecials = 0;
    long all = 0;
    for (int at = 0; at < BLOCK_BYTES; at += Long.BYTES) {
      long word = Bytes.uncheckedWord(bytes, block + at);
      long low = word & LOW_BITS;
      notSeparators = shiftIn(notSeparators, ((low ^ separatorPattern) + LOW_BITS) | word);
      notSpecials = shiftIn(notSpecials, ((low ^ QUOTE_TO_SPACE) + ABOVE_SPACE) | word);
      all |= word;
    }
    allWords |= all;
    separators = ~transposed(notSeparators);
    specials = ~(transposed(notSpecials) | separators);
  }

  /** Each byte gathers the high bits of that byte in eight words, the first word's lowest. */
  private static long shiftIn(long gathered, long word) {
    return gathered >>> 1 | (word & HIGH_BITS);
  }

  /** Moves bit i of byte j to bit j of byte i. */
  private static long transposed(long bits) {
    return swapped(
        swapped(swapped(bits, 7, 0x00aa00aa00aa00aaL), 14, 0x0000cccc0000ccccL), 28, 0xf0f0f0f0L);
  }

  /** Swaps each bit of a mask with the one so far above it. */
  private static long swapped(long bits, int distance, long mask) {
    long differing = (bits ^ (bits >>> distance)) & mask;
    return bits ^ differing ^ (differing << distance);
  }

  /** The bits of the separators outside quotes, and of the line breaks. */
  private long fieldEnds(byte[] bytes, int block) {
    long quoted = inQuotes >> (Long.SIZE - 1);
    long breaks = 0;
    for (long rest = specials; rest != 0; rest &= rest - 1) {
      long bit = rest & -rest;
      int at = block + Long.numberOfTrailingZeros(rest);
      boolean known = true;
      if (Search.isLineBreak(bytes[at])) {
        known = quoted >= 0;
        breaks |= bytes[at] == '\n' && at > start && bytes[at - 1] == '\r' ? 0 : bit;
      } else if (bytes[at] == '"' && hasQuotes) {
        known =
            knowsQuotes
                && (quoted < 0 ? isBound(bytes[at + 1]) : at == start || isBound(bytes[at - 1]));
        quoted ^= -bit;
        metQuotes = true;
      }
      if (!known) {
        stopped = true;
        separators &= bit - 1;
        breaks &= bit - 1;
        break;
      }
    }
    inQuotes = quoted;
    lineBreaks = breaks;
    return (separators & ~quoted) | breaks;
  }

  private boolean isBound(byte next) {
    return next == separator || Search.isLineBreak(next);
  }

  /** Writes four at a time, needed or not, since the end of the loop is often mispredicted. */
  private void addEnds(int block, long bits) {
    int[] list = ends;
    int at = count;
    count += Long.bitCount(bits);
    for (long rest = bits; rest != 0; at += 4) {
      list[at] = block + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      list[at + 1] = block + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      list[at + 2] = block + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      list[at + 3] = block + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
    }
  }
}
