package io.howdah.table.parquet;

import io.howdah.expression.value.Digits;
import io.howdah.expression.value.Span;

/** A reusable look at a number's text: a sign, digits, and perhaps a point and more digits. */
final class PlainNumber {
  /** So many digits always fit a long. */
  static final int LONG_DIGITS = 18;

  boolean negative;

  /** How many digits there are, without the zeros in front. */
  int precision;

  /** How many digits follow the point. */
  int places;

  /** The digits as a whole number, if there are at most {@link #LONG_DIGITS}. */
  long digits;

  /** False if the text is anything else. */
  boolean read(Span text) {
    negative = text.length() > 0 && text.at(0) == '-';
    int first = negative ? 1 : 0;
    int point = -1;
    precision = 0;
    digits = 0;
    for (int i = first; i < text.length(); i++) {
      byte character = text.at(i);
      if (Digits.isDigit(character)) {
        digits = digits * 10 + (character - '0');
        precision += precision > 0 || character != '0' ? 1 : 0;
      } else if (character == '.' && point < 0 && i > first) {
        point = i;
      } else {
        return false;
      }
    }
    places = point < 0 ? 0 : text.length() - point - 1;
    return text.length() > first;
  }
}
