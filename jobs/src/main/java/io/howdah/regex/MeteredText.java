package io.howdah.regex;

import io.howdah.bytes.Span;

/** A text as an {@link Alphabet}'s symbols, which may be read only so often for its length. */
final class MeteredText implements CharSequence {
  /** Enough for a search that starts again at each character of a short line. */
  private static final int READS_PER_SYMBOL = 256;

  /** The text has been read as often as it may be. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted() {
      super(null, null, false, false);
    }
  }

  private final Alphabet alphabet;
  private final Span text = new Span();

  /** Whether each byte is its own symbol. */
  private boolean ascii;

  private char[] decoded = {};
  private int length;
  private long readsLeft;

  // The place that was last converted, from which the next is seldom far.
  private int index;
  private int offset;

  MeteredText(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  void set(Span given) {
    text.set(given, 0, given.length());
    ascii = text.isAscii();
    length = ascii ? text.length() : decode();
    readsLeft = (length + 1L) * READS_PER_SYMBOL;
    index = 0;
    offset = 0;
  }

  Span text() {
    return text;
  }

  long readsLeft() {
    return readsLeft;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public char charAt(int at) {
    if (--readsLeft < 0) {
      throw new Exhausted();
    }
    return ascii ? (char) text.at(at) : decoded[at];
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return new StringBuilder().append(this, start, end);
  }

  /** The index of the symbol that starts at a byte. */
  int indexAt(int wanted) {
    if (ascii) {
      return wanted;
    }
    while (offset > wanted) {
      stepBack();
    }
    while (offset < wanted) {
      stepOn();
    }
    return index;
  }

  /** The byte at which a symbol starts. A negative index stays as it is. */
  int offsetOf(int wanted) {
    if (ascii || wanted < 0) {
      return wanted;
    }
    while (index > wanted) {
      stepBack();
    }
    while (index < wanted) {
      stepOn();
    }
    return offset;
  }

  private void stepOn() {
    index++;
    offset = text.advance(offset, 1);
  }

  private void stepBack() {
    index--;
    do {
      offset--;
    } while (offset > 0 && !Span.startsCharacter(text.at(offset)));
  }

  /** Gives the number of symbols. */
  private int decode() {
    if (decoded.length < text.length()) {
      decoded = new char[text.length()];
    }
    int count = 0;
    for (int at = 0, end; at < text.length(); at = end) {
      end = text.advance(at, 1);
      decoded[count++] =
          text.at(at) >= 0 ? (char) text.at(at) : alphabet.symbol(text.codePoint(at, end));
    }
    return count;
  }
}
