package io.howdah.csv;

import io.howdah.bytes.ByteSink;
import io.howdah.option.Options;
import org.jspecify.annotations.Nullable;

/** The character that takes the meaning from the quote, separator or line break after it. */
final class Escape {
  private static final String USABLE = "[\\p{Punct}&&[^,;|]]";
  private static final String CONTROLS = "\n\r\t\b\f\013\0";

  /** The letters that stand for {@link #CONTROLS}, as PostgreSQL and MySQL write them. */
  private static final String LETTERS = "nrtbfv0";

  private static final String HIVE_LETTERS = "nr";

  private final byte mark;
  private final String letters;

  private Escape(byte mark, String letters) {
    this.mark = mark;
    this.letters = letters;
  }

  /** The {@code escape} option, or null when nothing but doubling escapes a quote. */
  static @Nullable Escape read(Options options, Dialect dialect) {
    String given = options.text("escape", "");
    if (!options.has("escape") || (given.equals("\"") && dialect.quoted())) {
      return null;
    }
    Separator separator = dialect.separatorOrComma();
    if (!given.matches(USABLE) || separator.text().contains(given)) {
      throw options.wrong(
          "escape", "takes one punctuation mark that is no separator, as in escape: '\\'");
    }
    if (separator.isWhitespace()) {
      throw options.wrong("escape", "cannot be used with separator: whitespace");
    }
    return new Escape((byte) given.charAt(0), dialect.hive() ? HIVE_LETTERS : LETTERS);
  }

  boolean escapesNext(byte value) {
    return value == mark;
  }

  /** Whether the byte at a place is escaped, in a value that starts at {@code from}. */
  boolean covers(byte[] bytes, int from, int at) {
    int first = at;
    while (first > from && bytes[first - 1] == mark) {
      first--;
    }
    return (at - first) % 2 == 1;
  }

  boolean occursIn(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] != mark) {
      at++;
    }
    return at < to;
  }

  /** Between quotes it escapes only a quote or itself, as in Spark, so {@code C:\new} stays. */
  void decodeQuoted(byte[] bytes, int from, int to, ByteSink out) {
    for (int at = from; at < to; at++) {
      boolean pair =
          bytes[at] == '"'
              || (bytes[at] == mark && (bytes[at + 1] == '"' || bytes[at + 1] == mark));
      out.put(bytes[pair ? ++at : at]);
    }
  }

  /** In text without quoting it escapes any character, as in Hive. */
  void decodeBare(byte[] bytes, int from, int to, ByteSink out) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == mark && at + 1 < to) {
        int letter = letters.indexOf(bytes[++at] & 0xff);
        out.put(letter < 0 ? bytes[at] : CONTROLS.charAt(letter));
      } else {
        out.put(bytes[at]);
      }
    }
  }
}
