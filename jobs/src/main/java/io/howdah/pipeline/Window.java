package io.howdah.pipeline;

import io.howdah.option.Options;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of periods, counted from the run's own: {@code -7..-1} is the seven before it. */
public final class Window {
  private static final Pattern RANGE =
      Pattern.compile(" *([-+]?[0-9]{1,9}) *(?:\\.\\. *([-+]?[0-9]{1,9}) *)?");
  private static final int MOST_PERIODS = 10_000;

  /** The run's own period alone. */
  public static final Window OWN = new Window(0, 0);

  private final int first;
  private final int last;

  private Window(int first, int last) {
    this.first = first;
    this.last = last;
  }

  static Window read(Options options) {
    Matcher range = RANGE.matcher(options.one("window").text());
    if (!range.matches()) {
      throw options.wrong("window", "must be a range of periods, such as -7..-1");
    }
    int first = Integer.parseInt(range.group(1));
    int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
    if (first > last) {
      throw options.wrong("window", "must start with the earlier period: " + last + ".." + first);
    }
    if (first < -MOST_PERIODS || last > MOST_PERIODS) {
      throw options.wrong("window", "may reach at most " + MOST_PERIODS + " periods either way");
    }
    return new Window(first, last);
  }

  public int first() {
    return first;
  }

  /** Inclusive. */
  public int last() {
    return last;
  }
}
