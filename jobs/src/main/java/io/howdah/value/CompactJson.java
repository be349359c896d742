package io.howdah.value;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.CharTypes;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import io.howdah.bytes.Span;
import java.io.IOException;
import java.util.Arrays;

/**
 * Appends one JSON value to a buffer, with no spaces and the fewest escapes. It is the one spelling
 * of a nested value, whichever format that came from. Commas are put where they belong.
 */
public final class CompactJson {
  private static final byte[] NULL = "null".getBytes(US_ASCII);
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(US_ASCII);

  /** By character: 0 for none, the letter that follows the backslash, or less for a code. */
  private static final int[] ESCAPES = CharTypes.get7BitOutputEscapes();

  private static final long QUOTES = Bytes.repeat('"');
  private static final long BACKSLASHES = Bytes.repeat('\\');
  private static final long SPACES = Bytes.repeat(' ');
  private static final long ONES = Bytes.repeat(1);
  private static final int BETWEEN_TEXTS = '"' | ',' << 8 | '"' << 16;

  private final ByteSink decoded = new ByteSink(0);
  private ByteSink out = new ByteSink(0);
  private int start;
  private boolean afterValue;

  /** Starts a value at the end of a buffer, whatever became of the one before. */
  public CompactJson start(ByteSink buffer) {
    out = buffer;
    start = buffer.size();
    afterValue = false;
    return this;
  }

  /** The bytes of the value so far. */
  public int length() {
    return out.size() - start;
  }

  public void startList() {
    open('[');
  }

  public void endList() {
    close(']');
  }

  /** For a struct or a map. */
  public void startObject() {
    open('{');
  }

  public void endObject() {
    close('}');
  }

  /** The name of the member whose value comes next. */
  public void name(Span name) {
    text(name);
    endName();
  }

  /**
   * Starts a map's key, which is then written as any value is. Gives what {@link #endKey} needs.
   */
  public int startKey() {
    separate();
    afterValue = false;
    return out.size();
  }

  /** Makes a name of the key: one that is no string becomes the string of its JSON text. */
  public void endKey(int keyStart) {
    if (out.buffer()[keyStart] != '"') {
      byte[] key = Arrays.copyOfRange(out.buffer(), keyStart, out.size());
      out.size(keyStart);
      afterValue = false;
      text(key, 0, key.length);
    }
    endName();
  }

  public void nullValue() {
    literal().put(NULL, 0, NULL.length);
  }

  /** Where to append the next value as JSON text, such as a number's digits. */
  public ByteSink literal() {
    separate();
    return out;
  }

  public void text(Span text) {
    text(text.buffer(), text.start(), text.length());
  }

  /** A string of these UTF-8 bytes. */
  public void text(byte[] bytes, int from, int length) {
    literal().put('"');
    int end = from + length;
    for (int at = from; at < end; at++) {
      int plainEnd = nextToEscape(bytes, at, end);
      out.put(bytes, at, plainEnd - at);
      at = plainEnd;
      if (at < end) {
        escape(bytes[at]);
      }
    }
    out.put('"');
  }

  /**
   * The strings between each two of a separator, in text with nothing {@linkplain #nextToEscape to
   * escape}.
   */
  public void plainTexts(Span text, byte separator) {
    literal().put('"');
    out.reserve(3 * text.length() + Long.BYTES);
    byte[] from = text.buffer();
    byte[] to = out.buffer();
    int size = out.size();
    for (int at = text.start(), end = at + text.length(); at < end; at++) {
      // All ones at a separator. A branch would be mispredicted at each.
      int cut = (((from[at] ^ separator) & 0xff) - 1) >> 31;
      Bytes.putWord(to, size, (BETWEEN_TEXTS & cut) | (from[at] & ~cut));
      size += 1 + (2 & cut);
    }
    out.size(size);
    out.put('"');
  }

  /** Writes the value that a parser is at, and leaves it at its end. Numbers keep their digits. */
  public void copy(JsonParser parser) throws IOException {
    for (int depth = copyToken(parser); depth > 0; depth += copyToken(parser)) {
      parser.nextToken();
    }
  }

  /** The first quote, backslash or control character in a range, or else its end. */
  public static int nextToEscape(byte[] bytes, int from, int end) {
    int at = from;
    for (; at < end && at <= bytes.length - Long.BYTES; at += Long.BYTES) {
      long marks = marksToEscape(Bytes.word(bytes, at));
      if (marks != 0) {
        return Math.min(end, at + Long.numberOfTrailingZeros(marks) / Byte.SIZE);
      }
    }
    while (at < end && (bytes[at] < 0 || ESCAPES[bytes[at]] == 0)) {
      at++;
    }
    return Math.min(end, at);
  }

  /** The same where there is such a byte, at which a word can be read. */
  public static int nextToEscape(byte[] bytes, int from) {
    for (int at = from; ; at += Long.BYTES) {
      long marks = marksToEscape(Bytes.word(bytes, at));
      if (marks != 0) {
        return at + (Long.numberOfTrailingZeros(marks) >>> 3);
      }
    }
  }

  /** Sets the high bits of such bytes. Only the lowest is exact, which saves work. */
  private static long marksToEscape(long word) {
    return (((word ^ QUOTES) - ONES) | ((word ^ BACKSLASHES) - ONES) | (word - SPACES))
        & ~word
        & Bytes.HIGH_BITS;
  }

  /** Gives the change in depth. */
  private int copyToken(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token.isStructStart()) {
      open(token.asCharArray()[0]);
      return 1;
    }
    if (token.isStructEnd()) {
      close(token.asCharArray()[0]);
      return -1;
    }
    boolean isName = token == JsonToken.FIELD_NAME;
    if (isName || token == JsonToken.VALUE_STRING || parser.isNaN()) {
      decoded.clear();
      JsonStrings.decode(parser, decoded);
      text(decoded.buffer(), 0, decoded.size());
    } else {
      JsonStrings.decode(parser, literal());
    }
    if (isName) {
      endName();
    }
    return 0;
  }

  private void escape(int character) {
    out.put('\\');
    if (ESCAPES[character] > 0) {
      out.put(ESCAPES[character]);
      return;
    }
    out.put('u');
    for (int shift = 12; shift >= 0; shift -= 4) {
      out.put(HEX[(character >> shift) & 0xf]);
    }
  }

  private void open(char bracket) {
    literal().put(bracket);
    afterValue = false;
  }

  private void close(char bracket) {
    out.put(bracket);
    afterValue = true;
  }

  private void endName() {
    out.put(':');
    afterValue = false;
  }

  private void separate() {
    if (afterValue) {
      out.put(',');
    }
    afterValue = true;
  }
}
