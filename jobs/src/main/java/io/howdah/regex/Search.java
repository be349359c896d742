package io.howdah.regex;

import io.howdah.bytes.Span;

/** Finds a pattern's matches in one text at a time. Offsets count bytes from the text's start. */
public interface Search {
  /** Starts on a text, which must not change while it is searched. */
  void reset(Span text);

  /** Whether a match starts at or after an offset, which is that of a character or of the end. */
  boolean find(int from);

  /** Where a group of the last match starts, or -1 if it took no part. Group 0 is the whole. */
  int start(int group);

  int end(int group);
}
