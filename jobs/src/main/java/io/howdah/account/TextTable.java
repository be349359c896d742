package io.howdah.account;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Text in aligned columns, for a terminal. */
public final class TextTable {
  private final List<List<String>> lines = new ArrayList<>();
  private final BitSet rightAligned = new BitSet();

  /** With no headings, there is no heading line. */
  public TextTable(String... headings) {
    if (headings.length > 0) {
      add(headings);
    }
  }

  public TextTable alignRight(int... columns) {
    Arrays.stream(columns).forEach(rightAligned::set);
    return this;
  }

  public void add(String... cells) {
    lines.add(Arrays.asList(cells));
  }

  @Override
  public String toString() {
    Map<Integer, Integer> widths = new HashMap<>();
    for (List<String> line : lines) {
      for (int column = 0; column < line.size(); column++) {
        widths.merge(column, line.get(column).length(), Math::max);
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      StringJoiner cells = new StringJoiner("  ");
      for (int column = 0; column < line.size(); column++) {
        String cell = line.get(column);
        String padding =
            String.join(
                "", Collections.nCopies(widths.getOrDefault(column, 0) - cell.length(), " "));
        cells.add(rightAligned.get(column) ? padding + cell : cell + padding);
      }
      text.append(cells.toString().replaceFirst(" +$", "")).append('\n');
    }
    return text.toString();
  }
}
