package io.howdah.value;

import io.howdah.bytes.Span;
import java.util.Arrays;

/** The Jaro-Winkler similarity, from 0 to 1. As in DuckDB, it compares bytes. */
public final class JaroWinkler {
  private static final int LONGEST_PREFIX = 4;
  private static final double PREFIX_WEIGHT = 0.1;

  /** A common start counts only for texts that are more alike than this. */
  private static final double ALIKE = 0.7;

  /** Which bytes have a match: those of the first text, and then those of the second. */
  private boolean[] matched = {};

  public double of(Span first, Span second) {
    int matches = match(first, second);
    if (matches == 0) {
      return 0;
    }
    int inOrder = matches - outOfOrder(first, second) / 2;
    double jaro =
        ((double) matches / first.length()
                + (double) matches / second.length()
                + (double) inOrder / matches)
            / 3;
    return jaro > ALIKE ? jaro + commonPrefix(first, second) * PREFIX_WEIGHT * (1 - jaro) : jaro;
  }

  /** Pairs each byte of the second text with the first equal one near its place that is free. */
  private int match(Span first, Span second) {
    int total = first.length() + second.length();
    if (matched.length < total) {
      matched = new boolean[2 * total];
    }
    Arrays.fill(matched, 0, total, false);
    int reach = Math.max(0, Math.max(first.length(), second.length()) / 2 - 1);
    int matches = 0;
    for (int at = 0; at < second.length(); at++) {
      int end = Math.min(first.length(), at + reach + 1);
      int partner = freePartner(first, second.at(at), Math.max(0, at - reach), end);
      if (partner < end) {
        matched[partner] = true;
        matched[first.length() + at] = true;
        matches++;
      }
    }
    return matches;
  }

  private int freePartner(Span text, byte wanted, int from, int to) {
    int at = from;
    while (at < to && (text.at(at) != wanted || matched[at])) {
      at++;
    }
    return at;
  }

  private int outOfOrder(Span first, Span second) {
    int count = 0;
    int partner = 0;
    for (int at = 0; at < second.length(); at++) {
      if (matched[first.length() + at]) {
        while (!matched[partner]) {
          partner++;
        }
        count += first.at(partner++) == second.at(at) ? 0 : 1;
      }
    }
    return count;
  }

  private static int commonPrefix(Span first, Span second) {
    int most = Math.min(LONGEST_PREFIX, Math.min(first.length(), second.length()));
    int length = 0;
    while (length < most && first.at(length) == second.at(length)) {
      length++;
    }
    return length;
  }
}
