package io.howdah.csv;

import static io.howdah.bytes.Bytes.HIGH_BITS;

import io.howdah.bytes.Bytes;

/** Finds bytes eight at a time. Arrays have a word of room after the range that is searched. */
final class Search {

  /** Equals no byte. */
  static final int NO_BYTE = 0x100;

  static final long QUOTES = Bytes.repeat('"');
  private static final long ONES = Bytes.repeat(1);
  static final long LINE_FEEDS = Bytes.repeat('\n');
  static final long RETURNS = Bytes.repeat('\r');

  private Search() {}

  /** Marks bytes equal to the pattern's. Only the lowest mark is exact, which saves work. */
  static long marks(long word, long pattern) {
    long difference = word ^ pattern;
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  static long lineBreakMarks(long word) {
    return marks(word, LINE_FEEDS) | marks(word, RETURNS);
  }

  /** The first byte that is the pattern's or a line break. There must be one. */
  static int byteOrLineBreak(byte[] bytes, int from, long pattern) {
    int at = from;
    while (true) {
      long word = Bytes.word(bytes, at);
      long found = marks(word, pattern) | lineBreakMarks(word);
      if (found != 0) {
        return at + firstMarked(found);
      }
      at += Long.BYTES;
    }
  }

  /** Few words have any byte as low as a line break, which takes less work to see. */
  static int lineBreak(byte[] bytes, int from) {
    int at = from;
    for (int last = bytes.length - 2 * Long.BYTES; at <= last; at += 2 * Long.BYTES) {
      long first = Bytes.uncheckedWord(bytes, at);
      long second = Bytes.uncheckedWord(bytes, at + Long.BYTES);
      if (((lowBytes(first) | lowBytes(second)) & HIGH_BITS) != 0
          && (lineBreakMarks(first) | lineBreakMarks(second)) != 0) {
        break;
      }
    }
    return byteOrLineBreak(bytes, at, LINE_FEEDS);
  }

  private static long lowBytes(long word) {
    return (word - RETURNS - ONES) & ~word;
  }

  /** The first quote, or a place at or after the limit when there is none. */
  static int quote(byte[] bytes, int from, int limit) {
    int at = from;
    while (at < limit) {
      long found = marks(Bytes.word(bytes, at), QUOTES);
      if (found != 0) {
        return at + firstMarked(found);
      }
      at += Long.BYTES;
    }
    return limit;
  }

  static boolean isLineBreak(byte value) {
    return value == '\n' || value == '\r';
  }

  static int afterSpaces(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  /** Where the line after the break at this place starts. */
  static int afterLineBreak(byte[] bytes, int at) {
    return at + (bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1);
  }

  /** Whether the bytes at a place start with the prefix. They must differ before they run out. */
  static boolean startsWith(byte[] bytes, int at, byte[] prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (bytes[at + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }

  static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }
}
