package io.howdah.launch;

import static java.util.Objects.requireNonNull;

import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.Feed;
import io.howdah.logical.Holding;
import io.howdah.logical.JoinNode;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ProjectNode;
import io.howdah.operator.StrategyContext;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The sides that a job's tasks hold, whole or as keys, and the memory that each gets. */
final class Holdings {
  private static final class Claim {
    final Feed side;
    final boolean keysOnly;
    final long bytes;

    Claim(Feed side, boolean keysOnly, long bytes) {
      this.side = side;
      this.keysOnly = keysOnly;
      this.bytes = bytes;
    }
  }

  private final LaunchContext context;

  /** By the join's step. */
  private final Map<String, Claim> claims = new HashMap<>();

  private long memory;

  Holdings(LaunchContext context) {
    this.context = context;
  }

  /** What is left for another side of a join. */
  long room(JoinNode join) {
    return context.of(join).heldMemory() - claimed() * 3 / 2;
  }

  boolean has(String step) {
    return claims.containsKey(step);
  }

  /** Gives the join with that side held. */
  JoinNode claim(JoinNode join, Feed side, boolean keysOnly) throws IOException {
    StrategyContext data = context.of(join);
    memory = data.heldMemory();
    claims.put(join.step().id(), new Claim(side, keysOnly, data.estimate(side).heldBytes()));
    return granted(join);
  }

  /**
   * A tree in which each held side has its final limit, and no filter needs keys that nobody holds.
   */
  PlanNode applyTo(PlanNode tree) {
    return tree.rewritten(
        node -> {
          String source = EarlyFilterNode.keySourceOf(node);
          if (source != null && !has(source)) {
            return new ProjectNode(null, node.input(Feed.LEFT), node.output());
          }
          return node instanceof JoinNode && has(node.step().id())
              ? granted((JoinNode) node)
              : node;
        });
  }

  /** Each gets what it seems to need, and an equal share of the rest. */
  private JoinNode granted(JoinNode join) {
    Claim claim = requireNonNull(claims.get(join.step().id()));
    long bytes =
        claimed() <= memory
            ? claim.bytes + (memory - claimed()) / claims.size()
            : memory / claims.size();
    return join.holding(new Holding(claim.side, claim.keysOnly, bytes));
  }

  private long claimed() {
    return claims.values().stream().mapToLong(claim -> claim.bytes).sum();
  }
}
