package io.howdah.option;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers from one to another, written as {@code -7..-1}, or one alone. */
public final class Range {
  private static final Pattern FORM =
      Pattern.compile(" *([-+]?[0-9]{1,9}) *(?:\\.\\. *([-+]?[0-9]{1,9}) *)?");

  public final int first;

  /** Inclusive. */
  public final int last;

  private Range(int first, int last) {
    this.first = first;
    this.last = last;
  }

  /** The unit names what is counted, as {@code period} does. */
  public static Range read(Options options, String key, String unit, String example) {
    Matcher range = FORM.matcher(options.one(key).text());
    if (!range.matches()) {
      throw options.wrong(key, "must be a range of " + unit + "s, such as " + example);
    }
    int first = Integer.parseInt(range.group(1));
    int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
    if (first > last) {
      throw options.wrong(key, "must start with the earlier " + unit + ": " + last + ".." + first);
    }
    return new Range(first, last);
  }
}
