package io.howdah.launch;

import static java.util.Objects.requireNonNull;

import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.Feed;
import io.howdah.logical.InlinedNode;
import io.howdah.logical.JoinNode;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StagePlan;
import io.howdah.logical.rule.Pushdown;
import io.howdah.operator.Estimate;
import io.howdah.operator.StrategyContext;
import io.howdah.operator.join.JoinStrategies;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has the keys of a join's small side thin its other side, as early as may be. */
final class KeyFilters {
  /**
   * Keys that a job reads for nothing else must be few, or be left by a filter that kept at most
   * this share.
   */
  private static final double SELECTIVE = 0.5;

  /** The same for how much smaller than the other side of a shuffle they must be. */
  private static final int MUCH_SMALLER = 8;

  private final LaunchContext context;
  private final Holdings holdings;

  KeyFilters(LaunchContext context, Holdings holdings) {
    this.context = context;
    this.holdings = holdings;
  }

  /**
   * The stages of a chain, with filters for every join after the first stage whose right side could
   * be held. The last join comes first, as its keys may thin the right sides of the others.
   */
  List<StagePlan> placeAlong(List<StagePlan> chain) throws IOException {
    List<StagePlan> stages = new ArrayList<>(chain);
    for (int last = stages.size() - 1; last > 0; last--) {
      PlanNode exchange = stages.get(last).exchange();
      if (exchange instanceof JoinNode && canThin((JoinNode) exchange, Feed.RIGHT)) {
        List<StagePlan> upTo = stages.subList(0, last + 1);
        PlanNode whole = upTo.stream().reduce(StagePlan::followedBy).get().root();
        String step = exchange.step().id();
        Map<String, PlanNode> roots = new HashMap<>();
        roots.put(
            stages.get(last).name(),
            InlinedNode.separate(
                whole.rewritten(
                    node -> isJoin(node, step) ? Pushdown.ofKeys((JoinNode) node) : node),
                roots));
        upTo.replaceAll(
            stage -> stage.with(requireNonNull(roots.get(stage.name())), stage.stored()));
      }
    }
    return stages;
  }

  /** A shuffled join whose much smaller side thins the other first, if it has such a side. */
  JoinNode beforeShuffle(JoinNode join) throws IOException {
    StrategyContext data = context.of(join);
    for (Feed side : Arrays.asList(Feed.RIGHT, Feed.LEFT)) {
      if (data.estimate(side).heldBytes() < data.estimate(side.other()).heldBytes() / MUCH_SMALLER
          && canThin(join, side)) {
        return holdings.claim(join, side, true);
      }
    }
    return join;
  }

  /** Those joins of stages that the job leaves to others whose keys it should read all the same. */
  List<JoinNode> worthReading(PlanNode job, List<StagePlan> left) throws IOException {
    Set<String> wanted = new HashSet<>(EarlyFilterNode.keySourcesIn(job));
    List<JoinNode> joins = new ArrayList<>();
    for (StagePlan stage : left) {
      PlanNode exchange = stage.exchange();
      if (exchange instanceof JoinNode && wanted.contains(exchange.step().id())) {
        JoinNode join = (JoinNode) exchange;
        Estimate right = context.of(join).estimate(Feed.RIGHT);
        if ((right.share() <= SELECTIVE || right.storedBytes() <= JoinStrategies.SMALL_BYTES)
            && canThin(join, Feed.RIGHT)) {
          joins.add(holdings.claim(join, Feed.RIGHT, true));
          wanted.addAll(EarlyFilterNode.keySourcesIn(join.input(Feed.RIGHT).node));
        }
      }
    }
    return joins;
  }

  private boolean canThin(JoinNode join, Feed source) throws IOException {
    return !join.keys.isEmpty()
        && join.ignoresUnmatched(source.other())
        && new JoinStrategies(join, context.of(join)).fitsEveryTask(source, holdings.room(join));
  }

  private static boolean isJoin(PlanNode node, String step) {
    return node instanceof JoinNode && node.step().id().equals(step);
  }
}
