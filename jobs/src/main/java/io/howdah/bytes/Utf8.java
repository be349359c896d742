package io.howdah.bytes;

/** Checks UTF-8 as RFC 3629 defines it: no overlong forms, no surrogates. */
public final class Utf8 {
  private static final int ASCII_STRIDE = 4 * Long.BYTES;

  private Utf8() {}

  /** Where the first invalid or unfinished sequence starts; {@code to} when there is none. */
  public static int firstInvalid(byte[] bytes, int from, int to) {
    int at = skipAscii(bytes, from, to);
    while (at < to) {
      int length = sequenceLength(bytes, at, to);
      if (length == 0) {
        return at;
      }
      at += length;
      if (at < to && bytes[at] >= 0) {
        at = skipAscii(bytes, at, to);
      }
    }
    return to;
  }

  static int skipAscii(byte[] bytes, int from, int to) {
    int at = from;
    Bytes.check(bytes, from, to - from);
    while (at <= to - ASCII_STRIDE && isAscii(bytes, at)) {
      at += ASCII_STRIDE;
    }
    while (at < to && bytes[at] >= 0) {
      at++;
    }
    return at;
  }

  private static boolean isAscii(byte[] bytes, int at) {
    long all = 0;
    for (int word = 0; word < ASCII_STRIDE; word += Long.BYTES) {
      all |= Bytes.uncheckedWord(bytes, at + word);
    }
    return (all & Bytes.HIGH_BITS) == 0;
  }

  /** The length of the sequence of several bytes that starts here, or 0 when it is invalid. */
  private static int sequenceLength(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xff;
    int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || at + length > to) {
      return 0;
    }
    int second = bytes[at + 1] & 0xff;
    int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int i = 2; i < length; i++) {
      if ((bytes[at + i] & 0xc0) != 0x80) {
        return 0;
      }
    }
    return second >= least && second <= most ? length : 0;
  }
}
