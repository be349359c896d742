package io.howdah.operator.join;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.error.Hints;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.operator.Estimate;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses between a map-side and a shuffled join, which side is held, and which keys are hot. */
public final class JoinStrategies {
  /** Holding this costs less than another job would, however few rows stream past it. */
  public static final long SMALL_BYTES = 16 << 20;

  /**
   * Storing or shuffling the other side, and holding it then, costs about so many times its holding
   * alone.
   */
  private static final int MOST_TIMES_THE_OTHER = 3;

  private final JoinNode join;
  private final StrategyContext context;

  public JoinStrategies(JoinNode join, StrategyContext context) {
    this.join = join;
    this.context = context;
  }

  Strategy choose() throws IOException {
    Estimate left = context.estimate(Feed.LEFT);
    Estimate right = context.estimate(Feed.RIGHT);
    Feed smaller = left.tableBytes() < right.tableBytes() ? Feed.LEFT : Feed.RIGHT;
    for (Feed side : Arrays.asList(smaller, smaller.other())) {
      Strategy held = holding(side, context.heldMemory());
      if (held != null) {
        return held;
      }
    }
    Feed held = isSymmetric() ? smaller : Feed.RIGHT;
    String why =
        canHoldEverywhere(smaller)
            ? describe(smaller)
            : "this kind of join cannot hold its smaller side in every task";
    Strategy shuffle =
        context
            .shuffle(context.overridden() + why + "; ", context.estimate(held).tableBytes())
            .holding(held)
            .alsoBecause("the " + (held == Feed.LEFT ? "left" : "right") + " side is held");
    // With a where, a hot key's rows cannot be known to have a match.
    boolean skewed =
        join.where() == null
            && (seemsSkewed(Feed.LEFT, shuffle) || seemsSkewed(Feed.RIGHT, shuffle));
    return skewed ? spreadHotKeys(shuffle, smaller.other()) : shuffle;
  }

  /**
   * The strategy in which every task holds a side, or null if that is not to be done in so many
   * bytes.
   */
  public @Nullable Strategy holding(Feed side, long room) throws IOException {
    return canHoldEverywhere(side) && context.holds(fitsEveryTask(side, room) && paysToHold(side))
        ? new Strategy(
                Strategy.Mode.MAP_SIDE,
                context.overridden() + describe(side) + ", so every task holds it")
            .holding(side)
        : null;
  }

  /**
   * It leaves a third of the room for the sample's error. All of a side is read, however few rows
   * stay.
   */
  public boolean fitsEveryTask(Feed side, long room) throws IOException {
    Estimate rows = context.estimate(side);
    return rows.heldBytes() <= room * 2 / 3 && rows.storedBytes() <= context.mostBytesReread();
  }

  /** Otherwise the other side is better held, or its keys are. */
  private boolean paysToHold(Feed side) throws IOException {
    long bytes = context.estimate(side).heldBytes();
    return bytes <= SMALL_BYTES
        || bytes / MOST_TIMES_THE_OTHER <= context.estimate(side.other()).heldBytes();
  }

  private boolean seemsSkewed(Feed side, Strategy shuffle) throws IOException {
    KeyCounts keys = new KeyCounts();
    context.estimate(side, keys);
    return !keys.hot(shuffle.reducers()).isEmpty();
  }

  /** Samples again, as the join relies on a hot key being one that its side really has. */
  private Strategy spreadHotKeys(Strategy shuffle, Feed larger) throws IOException {
    Strategy strategy = shuffle;
    Set<ByteBuffer> taken = new HashSet<>();
    for (Feed side :
        isSymmetric() ? Arrays.asList(larger, larger.other()) : singletonList(Feed.LEFT)) {
      KeyCounts keys = new KeyCounts();
      context.sampleTrueRows(side, keys);
      strategy =
          strategy.spreading(
              side,
              keys.hot(shuffle.reducers()).stream()
                  .filter(taken::add)
                  .map(ByteBuffer::array)
                  .collect(toList()));
    }
    return taken.isEmpty()
        ? shuffle
        : strategy.alsoBecause("hot keys spread over all reducers: " + taken.size());
  }

  private String describe(Feed side) throws IOException {
    String name = side == Feed.LEFT ? "the left side" : join.with;
    return name + " takes about " + Hints.size(context.estimate(side).heldBytes()) + " in memory";
  }

  /**
   * Whether either side may be the held one, and either side's hot keys may be spread. Repeats are
   * noticed only among held rows, and a semi or anti join decides as left rows stream past.
   */
  private boolean isSymmetric() {
    return join.givesEveryPair() && !join.unique;
  }

  /**
   * Whether every task may hold a side: no task alone can tell that a held row is unmatched. Only
   * sorted sides are searched past the nearest row for one that meets a condition.
   */
  private boolean canHoldEverywhere(Feed side) {
    return !join.kind.keepsUnmatched(side)
        && (side == Feed.RIGHT || isSymmetric())
        && (join.asOf() == null || join.where() == null)
        && !join.input(side).callsUserCode();
  }

  /** How often each key came up in a sample. */
  private static final class KeyCounts implements EntrySink {
    /** Every task reads the hot keys. */
    private static final int LONGEST_KEY = 1_024;

    /** A key that came up less often may have done so by chance. */
    private static final int LEAST_COUNT = 20;

    private final Map<ByteBuffer, Integer> counts = new LinkedHashMap<>();
    private long total;

    @Override
    public void accept(Entry entry) {
      total++;
      if (entry.keyLength() <= LONGEST_KEY) {
        counts.merge(ByteBuffer.wrap(entry.copyOfKey()), 1, Integer::sum);
      }
    }

    /** The keys that would each make up over a quarter of a reducer's fair share. */
    List<ByteBuffer> hot(int reducers) {
      long least = Math.max(LEAST_COUNT, total / reducers / 4);
      return counts.entrySet().stream()
          .filter(key -> reducers > 1 && key.getValue() >= least)
          .map(Map.Entry::getKey)
          .collect(toList());
    }
  }
}
