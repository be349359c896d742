package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import io.howdah.regex.Regex;
import io.howdah.regex.Search;
import java.util.Arrays;

/**
 * The first match of one pattern in each row's value of one expression. Kernels share it, so that a
 * row is searched once however many groups are taken.
 */
final class FirstMatches {
  private final Regex regex;
  private final boolean[] searched;
  private final boolean[] found;

  /** The groups that are taken. */
  private int[] groups = {};

  /** By row: the start and the end of each of those. */
  private int[] bounds = {};

  FirstMatches(String pattern, int capacity) {
    regex = new Regex(pattern);
    searched = new boolean[capacity];
    found = new boolean[capacity];
  }

  /** Asks for a group before any search, and gives the handle for {@link #narrow}. */
  int take(int group) {
    int handle = groups.length;
    groups = Arrays.copyOf(groups, handle + 1);
    groups[handle] = group;
    bounds = new int[2 * groups.length * searched.length];
    return handle;
  }

  void forgetBatch() {
    Arrays.fill(searched, false);
  }

  boolean isFound(int row, Span value) {
    if (!searched[row]) {
      searched[row] = true;
      found[row] = search(row, value);
    }
    return found[row];
  }

  /** Narrows a row's value to a group, or to nothing if that has no match. */
  Span narrow(int row, Span value, int handle) {
    int at = 2 * (row * groups.length + handle);
    return isFound(row, value) && bounds[at] >= 0
        ? value.set(value, bounds[at], bounds[at + 1])
        : value.set(value, 0, 0);
  }

  private boolean search(int row, Span value) {
    Search search = regex.in(value);
    if (!search.find(0)) {
      return false;
    }
    int at = 2 * row * groups.length;
    for (int group : groups) {
      bounds[at++] = search.start(group);
      bounds[at++] = search.end(group);
    }
    return true;
  }
}
