package io.howdah.account;

import java.util.ArrayList;
import java.util.List;

/** Draws a tree as lines. Only a branching indents, so a long chain stays narrow. */
public final class TextTree {
  private TextTree() {}

  /** A line above the trees of its inputs. */
  public static List<String> over(String line, List<List<String>> inputs) {
    List<String> lines = new ArrayList<>();
    lines.add(line);
    if (inputs.size() == 1) {
      lines.addAll(inputs.get(0));
      return lines;
    }
    for (int i = 0; i < inputs.size(); i++) {
      String lead = "+- ";
      for (String below : inputs.get(i)) {
        lines.add(lead + below);
        lead = i == inputs.size() - 1 ? "   " : "|  ";
      }
    }
    return lines;
  }
}
