package io.howdah.regex;

import com.google.re2j.Pattern;
import com.google.re2j.Syntax;
import io.howdah.bytes.Span;

/** A pattern in RE2's syntax, which finds what re2j finds, mostly through the JDK's matcher. */
public final class Regex {
  private final Search search;

  public Regex(String regex) {
    Search linear = new LinearSearch(Pattern.compile(regex));
    Syntax syntax = Syntax.parse(regex);
    search = Translation.isPossible(syntax) ? new MeteredSearch(syntax, linear) : linear;
  }

  /** The search holds until the next call. */
  public Search in(Span text) {
    search.reset(text);
    return search;
  }
}
