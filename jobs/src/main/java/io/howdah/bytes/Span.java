package io.howdah.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A reusable view of UTF-8 text in someone else's buffer. Spans order by code point. */
public final class Span implements Comparable<Span> {
  /** From this length on, room for the worst case of a key would waste too much memory. */
  private static final int LONG_KEY = 1 << 16;

  private byte[] buffer = {};
  private int start;
  private int length;

  public static Span of(String text) {
    return new Span().set(text);
  }

  /** Whether the byte starts a character, rather than continuing one. */
  public static boolean startsCharacter(byte value) {
    return (value & 0xc0) != 0x80;
  }

  @SuppressWarnings("ReferenceEquality")
  public Span set(byte[] newBuffer, int newStart, int newLength) {
    // Storing a reference costs a collector barrier, and the buffer seldom changes.
    if (buffer != newBuffer) {
      buffer = newBuffer;
    }
    start = newStart;
    length = newLength;
    return this;
  }

  public Span set(ByteSink content) {
    return set(content.buffer(), 0, content.size());
  }

  public Span set(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return set(bytes, 0, bytes.length);
  }

  /** Views the other's bytes between two offsets. */
  public Span set(Span other, int from, int to) {
    return set(other.buffer, other.start + from, to - from);
  }

  public byte[] buffer() {
    return buffer;
  }

  public int start() {
    return start;
  }

  public int length() {
    return length;
  }

  public byte at(int offset) {
    return buffer[start + offset];
  }

  public boolean isAscii() {
    return Utf8.skipAscii(buffer, start, start + length) == start + length;
  }

  public int characters() {
    int count = length;
    int offset = 0;
    for (; offset <= length - Long.BYTES; offset += Long.BYTES) {
      count -= continuations(Bytes.word(buffer, start + offset));
    }
    return count - continuations(Bytes.partialWord(buffer, start + offset, length - offset));
  }

  /** The offset that lies a number of characters after another, or the length if that is less. */
  public int advance(int from, long characters) {
    int offset = from;
    for (long left = characters; left > 0 && offset < length; left--) {
      do {
        offset++;
      } while (offset < length && !startsCharacter(at(offset)));
    }
    return offset;
  }

  /** The character of several bytes that lies between two offsets. */
  public int codePoint(int from, int to) {
    int point = at(from) & (0x7f >> (to - from));
    for (int i = from + 1; i < to; i++) {
      point = (point << 6) | (at(i) & 0x3f);
    }
    return point;
  }

  /** Views the other without the spaces, tabs and line breaks at its ends, Unicode's included. */
  public Span setTrimmed(Span other) {
    int from = 0;
    int to = other.length;
    while (from < to && other.isSpace(from)) {
      from = other.advance(from, 1);
    }
    for (int last = to - 1; last >= from; last--) {
      if (startsCharacter(other.at(last))) {
        if (!other.isSpace(last)) {
          break;
        }
        to = last;
      }
    }
    return set(other, from, to);
  }

  /** The first offset from one on that has a byte, or the length if none has. */
  public int find(byte value, int from) {
    long pattern = Bytes.repeat(value);
    int offset = from;
    for (; offset < length && start + offset <= buffer.length - Long.BYTES; offset += Long.BYTES) {
      long found = Bytes.matches(Bytes.word(buffer, start + offset), pattern);
      if (found != 0) {
        return Math.min(length, offset + Long.numberOfTrailingZeros(found) / Byte.SIZE);
      }
    }
    while (offset < length && at(offset) != value) {
      offset++;
    }
    return Math.min(offset, length);
  }

  /** The first offset from one on that holds a part, which is not empty; or -1. */
  public int indexOf(Span part, int from) {
    int last = part.length - 1;
    long firsts = Bytes.repeat(part.at(0));
    long lasts = Bytes.repeat(part.at(last));
    int end = length - last;
    int offset = from;
    // Few places have both its first byte and its last.
    for (;
        offset < end && start + offset + last <= buffer.length - Long.BYTES;
        offset += Long.BYTES) {
      long found =
          Bytes.matches(Bytes.word(buffer, start + offset), firsts)
              & Bytes.matches(Bytes.word(buffer, start + offset + last), lasts);
      for (; found != 0; found &= found - 1) {
        int at = offset + (Long.numberOfTrailingZeros(found) >>> 3);
        if (holds(part, at)) {
          return at;
        }
      }
    }
    while (offset < end && !holds(part, offset)) {
      offset++;
    }
    return offset < end ? offset : -1;
  }

  /** Whether the other's bytes are found at the offset. */
  public boolean holds(Span other, int offset) {
    return other.length <= length - offset
        && Bytes.equal(buffer, start + offset, other.buffer, other.start, other.length);
  }

  public boolean sameAs(Span other) {
    return length == other.length && Bytes.equal(buffer, start, other.buffer, other.start, length);
  }

  public void appendTo(ByteSink out) {
    out.put(buffer, start, length);
  }

  /** Appends bytes that order as this text does, and are a prefix of no other text's. */
  public void writeKey(ByteSink key) {
    key.reserve(length + (length < LONG_KEY ? length : bytesToEscape()) + 1);
    byte[] out = key.buffer();
    int size = key.size();
    for (int i = 0; i < length; i++) {
      byte next = at(i);
      if (next == 0 || next == 1) {
        // Zero ends the key, so the two lowest bytes take two each.
        out[size++] = 1;
        next++;
      }
      out[size++] = next;
    }
    out[size++] = 0;
    key.size(size);
  }

  @Override
  public int compareTo(Span other) {
    return Bytes.compare(buffer, start, length, other.buffer, other.start, other.length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Span && sameAs((Span) other);
  }

  @Override
  public int hashCode() {
    return (int) Bytes.hash(buffer, start, length, 0);
  }

  @Override
  public String toString() {
    return new String(buffer, start, length, UTF_8);
  }

  /** How many of a word's bytes start no character. */
  private static int continuations(long word) {
    return Long.bitCount(word & ~(word << 1) & Bytes.HIGH_BITS);
  }

  private int bytesToEscape() {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += at(i) == 0 || at(i) == 1 ? 1 : 0;
    }
    return count;
  }

  private boolean isSpace(int offset) {
    int first = at(offset);
    if (first >= 0) {
      return first == ' ' || (first >= '\t' && first <= '\r');
    }
    // Every other space takes two or three bytes.
    int end = advance(offset, 1);
    return end - offset <= 3 && Character.isSpaceChar(codePoint(offset, end));
  }
}
