package io.howdah.regex;

import com.google.re2j.Pattern;
import io.howdah.bytes.Span;

/** A pattern in RE2's syntax, with the fastest search that each text's length allows. */
public final class Regex {
  private final Backtracker backtracker;
  private final Search library;

  public Regex(String regex) {
    Pattern pattern = Pattern.compile(regex);
    backtracker = new Backtracker(new Program(pattern));
    library = new LibrarySearch(pattern);
  }

  /** The search holds until the next call. */
  public Search in(Span text) {
    Search search = text.length() <= backtracker.longestText() ? backtracker : library;
    search.reset(text);
    return search;
  }
}
