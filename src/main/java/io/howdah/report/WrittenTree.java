package io.howdah.report;

import io.howdah.account.StepText;
import io.howdah.account.TextTree;
import io.howdah.plan.Side;
import io.howdah.plan.Work;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.List;

/** Draws a stage as it is written, which needs no data. */
final class WrittenTree {
  private final Work work;

  private WrittenTree(Work work) {
    this.work = work;
  }

  static List<String> of(Work work) {
    return new WrittenTree(work).whole();
  }

  private List<String> whole() {
    Step shuffle = work.shuffle();
    List<String> below =
        shuffle == null
            ? side(work.left())
            : TextTree.over(StepText.numbered(shuffle, work), feeds());
    return through(work.after(), below);
  }

  private List<List<String>> feeds() {
    List<List<String>> feeds = new ArrayList<>();
    String previous = work.previousRound();
    if (previous == null || work.runsAlone()) {
      feeds.add(side(work.left()));
    }
    Side right = work.right();
    if (right != null) {
      feeds.add(side(right));
    }
    if (previous != null) {
      feeds.add(read(previous));
    }
    return feeds;
  }

  private List<String> side(Side side) {
    List<List<String>> members =
        side.members().stream()
            .map(member -> member.steps().isEmpty() ? read(member.tables().get(0)) : side(member))
            .toList();
    return through(
        side.steps(), members.size() == 1 ? members.get(0) : TextTree.over("union", members));
  }

  private List<String> through(List<Step> steps, List<String> input) {
    List<String> tree = input;
    for (Step step : steps) {
      tree = TextTree.over(StepText.numbered(step, work), List.of(tree));
    }
    return tree;
  }

  private static List<String> read(String table) {
    return List.of("read " + table);
  }
}
