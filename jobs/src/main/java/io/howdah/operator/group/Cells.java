package io.howdah.operator.group;

import java.util.Arrays;

/**
 * The longs in which accumulators keep their totals, all zero at first. Those of a group lie
 * together, so that a row misses the cache once, however many totals it has.
 */
final class Cells {
  /** A group's start at its number times the width. Growing replaces it. */
  long[] values = {};

  int width;
  int groups;

  /** Gives every group one more, before any group is there, and tells its place among them. */
  int reserve() {
    return width++;
  }

  void grow(int count) {
    groups = count;
    values = Arrays.copyOf(values, count * width);
  }

  /** Gives a cell's value, and makes it zero. */
  long take(int group, int place) {
    long value = values[group * width + place];
    values[group * width + place] = 0;
    return value;
  }
}
