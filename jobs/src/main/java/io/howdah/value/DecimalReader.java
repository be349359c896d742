package io.howdah.value;

import io.howdah.bytes.Bytes;
import io.howdah.bytes.Span;
import java.math.BigDecimal;

/**
 * Reads numbers such as {@code -12.50}, {@code .5} and {@code 1e3}, with any spaces around them.
 */
public final class DecimalReader {
  /** Room for the most digits on both sides of the point, with a sign and an exponent. */
  public static final int LONGEST_TEXT = 2 * Decimal.MOST_DIGITS + 20;

  private final char point;
  private final long points;
  private final Span trimmed = new Span();

  public DecimalReader(char point) {
    this.point = point;
    points = Bytes.repeat(point) ^ Digits.ZEROS;
  }

  /** Returns whether the text is a number. The caller checks {@link Decimal#withinLimit}. */
  public boolean read(Span text, Decimal into) {
    return readSmall(text, into) || readAny(trimmed.setTrimmed(text), into);
  }

  /**
   * The digits of a number that has no sign and just so many places, at most eight; negative for
   * any other text, and for some that is long or lies at the end of its buffer.
   */
  public long digits(byte[] bytes, int start, int length, int places) {
    int whole = places == 0 ? length : length - places - 1;
    if (whole <= 0 || whole > Long.BYTES || start > bytes.length - 3 * Long.BYTES) {
      return -1;
    }
    long before = firstDigits(bytes, start, whole);
    if (places == 0) {
      return Digits.areDigits(before) ? Digits.valueOf(before) : -1;
    }
    long after = firstDigits(bytes, start + whole + 1, places);
    return bytes[start + whole] == point && Digits.areDigits(before) && Digits.areDigits(after)
        ? Digits.valueOf(before) * Decimal.power(places) + Digits.valueOf(after)
        : -1;
  }

  private static long firstDigits(byte[] bytes, int start, int count) {
    return Digits.first(Bytes.word(bytes, start), count);
  }

  private boolean readSmall(Span text, Decimal into) {
    byte[] bytes = text.buffer();
    int end = text.start() + text.length();
    boolean negative = text.length() > 0 && text.at(0) == '-';
    int first = text.start() + (negative ? 1 : 0);
    boolean inOneWord =
        end > first && end - first <= Long.BYTES && first <= bytes.length - Long.BYTES;
    return inOneWord
        ? readWord(firstDigits(bytes, first, end - first), end - first, negative, into)
        : readBytes(bytes, first, end, negative, into);
  }

  /** Has no branch on the length, which would often be mispredicted. */
  private boolean readWord(long values, int length, boolean negative, Decimal into) {
    long digits = values;
    long mark = Long.lowestOneBit(Bytes.matches(digits, points));
    int places = 0;
    if (mark != 0 && length > 1) {
      digits = (digits & -(mark << 1)) | (digits & ((mark >>> 7) - 1)) << Byte.SIZE;
      places = Long.numberOfLeadingZeros(mark) / Byte.SIZE;
    }
    if (!Digits.areDigits(digits)) {
      return false;
    }
    into.set(negative ? -Digits.valueOf(digits) : Digits.valueOf(digits), places);
    return true;
  }

  private boolean readBytes(byte[] bytes, int first, int end, boolean negative, Decimal into) {
    int pointAt = -1;
    long digits = 0;
    for (int i = first; i < end; i++) {
      if (Digits.isDigit(bytes[i])) {
        digits = digits * 10 + (bytes[i] - '0');
      } else if (bytes[i] == point && pointAt < 0) {
        pointAt = i;
      } else {
        return false;
      }
    }
    int count = end - first - (pointAt < 0 ? 0 : 1);
    if (count == 0 || count > Decimal.SMALL_DIGITS) {
      return false;
    }
    into.set(negative ? -digits : digits, pointAt < 0 ? 0 : end - pointAt - 1);
    return true;
  }

  private boolean readAny(Span text, Decimal into) {
    if (text.length() > LONGEST_TEXT) {
      return false;
    }
    char[] characters = new char[text.length()];
    for (int i = 0; i < characters.length; i++) {
      byte next = text.at(i);
      if (next != point && !Digits.isDigit(next) && "+-eE".indexOf(next) < 0) {
        return false;
      }
      characters[i] = next == point ? '.' : (char) next;
    }
    try {
      into.set(new BigDecimal(characters));
      return true;
    } catch (NumberFormatException malformed) {
      return false;
    }
  }
}
