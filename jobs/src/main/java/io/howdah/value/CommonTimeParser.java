package io.howdah.value;

import io.howdah.bytes.Span;

/**
 * Reads the spellings that can mean only one day: those that start with a four-digit year, and
 * those with an English month name. A time of day and an offset may follow.
 */
public final class CommonTimeParser implements TimeParser {
  private static final int MISSING = -1;
  private static final String[] MONTHS = {
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december"
  };

  private final Span text = new Span();
  private int position;

  @Override
  public boolean read(Span value, ParsedTime into) {
    into.setMidnight();
    boolean iso = readIsoDay(value, into);
    if (iso && value.length() == IsoDays.LENGTH) {
      return into.isValid();
    }
    text.setTrimmed(value);
    position = iso ? IsoDays.LENGTH : 0;
    return (iso || readDay(into)) && (atEnd() || readTime(into)) && atEnd() && into.isValid();
  }

  private static boolean readIsoDay(Span value, ParsedTime into) {
    int fields =
        value.length() < IsoDays.LENGTH
            ? IsoDays.NONE
            : IsoDays.fields(value.buffer(), value.start());
    into.year = IsoDays.year(fields);
    into.month = IsoDays.month(fields);
    into.day = IsoDays.day(fields);
    return fields != IsoDays.NONE;
  }

  private boolean readDay(ParsedTime into) {
    int first = number(1, 8);
    switch (position) {
      case 0:
        into.month = monthName();
        into.day = skipGap() ? number(1, 2) : MISSING;
        return !Digits.isDigit(peek()) && readLastYear(into);
      case 1:
      case 2:
        into.day = first;
        skipGap();
        into.month = monthName();
        return readLastYear(into);
      case 4:
        into.year = first;
        return readMonthAndDay(into);
      case 8:
        into.year = first / 10_000;
        into.month = first / 100 % 100;
        into.day = first % 100;
        return true;
      default:
        return false;
    }
  }

  private boolean readMonthAndDay(ParsedTime into) {
    int separator = peek();
    if (!skip('-') && !skip('/') && !skip('.')) {
      return false;
    }
    into.month = Digits.isDigit(peek()) ? number(1, 2) : monthName();
    into.day = skip(separator) ? number(1, 2) : MISSING;
    return true;
  }

  private boolean readLastYear(ParsedTime into) {
    skipGap();
    into.year = number(4, 4);
    return into.year != MISSING;
  }

  private boolean readTime(ParsedTime into) {
    if (!skip('T') && !skipSpaces()) {
      return false;
    }
    into.hour = number(1, 2);
    into.minute = skip(':') ? number(2, 2) : MISSING;
    if (skip(':')) {
      into.second = number(2, 2);
      into.nano = skip('.') || skip(',') ? fraction() : 0;
    }
    skipSpaces();
    return into.nano != MISSING && (atEnd() || skip('Z') || readOffset(into));
  }

  private int fraction() {
    int start = position;
    int nanos = number(1, Calendar.FRACTION_DIGITS);
    for (int i = position - start; i < Calendar.FRACTION_DIGITS && nanos > 0; i++) {
      nanos *= 10;
    }
    return nanos;
  }

  private boolean readOffset(ParsedTime into) {
    boolean behind = skip('-');
    if (!behind && !skip('+')) {
      return skip('G') ? skip('M') && skip('T') : skip('U') && skip('T') && skip('C');
    }
    int hours = number(2, 2);
    int minutes = skip(':') || !atEnd() ? number(2, 2) : 0;
    into.offsetSeconds = (hours * 60 + minutes) * (behind ? -60 : 60);
    return ParsedTime.within(hours, 0, 18) && ParsedTime.within(minutes, 0, 59);
  }

  /** A month's name, or three or more of its first letters. */
  private int monthName() {
    int start = position;
    while (ParsedTime.within(peek() | 0x20, 'a', 'z')) {
      position++;
    }
    for (int month = 0; month < MONTHS.length && position - start >= 3; month++) {
      if (begins(MONTHS[month], start)) {
        return month + 1;
      }
    }
    return MISSING;
  }

  private boolean begins(String name, int start) {
    int i = 0;
    while (start + i < position
        && i < name.length()
        && (text.at(start + i) | 0x20) == name.charAt(i)) {
      i++;
    }
    return start + i == position;
  }

  private int number(int fewestDigits, int mostDigits) {
    int start = position;
    int value = 0;
    while (position - start < mostDigits && Digits.isDigit(peek())) {
      value = value * 10 + text.at(position++) - '0';
    }
    return position - start < fewestDigits ? MISSING : value;
  }

  private boolean skipGap() {
    boolean sign = skip('-') || skip('/') || skip('.') || skip(',');
    return skipSpaces() || sign;
  }

  private boolean skipSpaces() {
    int start = position;
    while (peek() == ' ') {
      position++;
    }
    return position > start;
  }

  private boolean skip(int expected) {
    boolean found = peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  private int peek() {
    return atEnd() ? MISSING : text.at(position);
  }

  private boolean atEnd() {
    return position == text.length();
  }
}
