package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import io.howdah.regex.Regex;
import io.howdah.regex.Search;
import io.howdah.value.CompactJson;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts text at the matches of a regular expression, and gives the parts as a JSON list. */
public final class Split extends Strict.OfText {
  /** A regular expression that matches one text only, since its signs are plain or escaped. */
  private static final Pattern PLAIN =
      Pattern.compile("(?:[^\\\\.\\[\\]{}()*+?^$|]|\\\\\\p{Punct})++");

  /** Room for three times so many bytes is no burden. */
  private static final int SHORT_BYTES = 1 << 16;

  private final Regex regex;
  private final @Nullable Span separator;
  private final boolean intoCharacters;
  private final CompactJson list = new CompactJson();

  Split(Call call) {
    super(call);
    String pattern = call.constant(1);
    regex = new Regex(pattern);
    separator =
        PLAIN.matcher(pattern).matches() ? Span.of(pattern.replaceAll("\\\\(.)", "$1")) : null;
    intoCharacters = pattern.isEmpty();
  }

  @Override
  void apply(int row) {
    textAt(0).get(row, text);
    int limit = intAt(2, row);
    int mostCuts = limit > 0 ? limit - 1 : Integer.MAX_VALUE;
    begin();
    list.start(result.own()).startList();
    if (separator != null && separator.length() == 1 && limit <= 0 && isShortAndPlain(text)) {
      list.plainTexts(text, separator.at(0));
    } else {
      addPart(
          separator == null ? cutAtMatches(mostCuts) : cutAt(separator, mostCuts), text.length());
    }
    list.endList();
    // Quotes and escapes may have taken it past the limit.
    requireRoom(0);
    finish(row);
  }

  private static boolean isShortAndPlain(Span text) {
    int end = text.start() + text.length();
    return text.length() <= SHORT_BYTES
        && CompactJson.nextToEscape(text.buffer(), text.start(), end) == end;
  }

  private void addPart(int from, int to) {
    requireRoom(to - from);
    list.text(text.buffer(), text.start() + from, to - from);
  }

  /** Adds all parts but the last, and returns where that starts. */
  private int cutAt(Span plain, int mostCuts) {
    int rest = 0;
    for (int cuts = 0, at; cuts < mostCuts && (at = text.indexOf(plain, rest)) >= 0; cuts++) {
      addPart(rest, at);
      rest = at + plain.length();
    }
    return rest;
  }

  /** As in Spark, an empty match cuts nothing off the start, nor the empty pattern off the end. */
  private int cutAtMatches(int mostCuts) {
    Search search = regex.in(text);
    int lastStart = intoCharacters ? text.length() - 1 : text.length();
    int rest = 0;
    int cuts = 0;
    for (int from = 0; cuts < mostCuts && from <= lastStart && search.find(from); ) {
      if (search.end(0) > 0) {
        addPart(rest, search.start(0));
        rest = search.end(0);
        cuts++;
      }
      from = RegexFunctions.afterMatch(search, text);
    }
    return rest;
  }
}
