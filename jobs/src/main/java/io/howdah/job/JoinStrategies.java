package io.howdah.job;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.operator.Feed;
import io.howdah.operator.Strategy;
import io.howdah.operator.join.JoinOperator;
import io.howdah.step.Join;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses between a map-side and a shuffled join, which side is held, and which keys are hot. */
final class JoinStrategies {
  /** A larger table misses the cache on every probe, which costs as much as a shuffle. */
  private static final long LARGEST_MAP_SIDE_TABLE = 64 << 20;

  private final BoundStage stage;
  private final Join join;
  private final Sizing sizing;
  private final Strategies strategies;

  JoinStrategies(BoundStage stage, Join join, Sizing sizing, Strategies strategies) {
    this.stage = stage;
    this.join = join;
    this.sizing = sizing;
    this.strategies = strategies;
  }

  Strategy choose() throws IOException {
    KeyCounts leftKeys = new KeyCounts();
    KeyCounts rightKeys = new KeyCounts();
    Sample left = strategies.sample(Feed.LEFT, leftKeys);
    Sample right = strategies.sample(Feed.RIGHT, rightKeys);
    Feed smaller = left.tableBytes() < right.tableBytes() ? Feed.LEFT : Feed.RIGHT;
    for (Feed side : Arrays.asList(smaller, other(smaller))) {
      Sample sample = strategies.sample(side);
      if (JoinOperator.canHoldEverywhere(join, side) && strategies.holds(fitsEveryTask(sample))) {
        return new Strategy(
                Strategy.Mode.MAP_SIDE,
                strategies.overridden() + describe(side) + ", so every task holds it")
            .holding(side);
      }
    }
    Feed held = JoinOperator.isSymmetric(join) ? smaller : Feed.RIGHT;
    String why =
        JoinOperator.canHoldEverywhere(join, smaller)
            ? describe(smaller)
            : "this kind of join cannot hold its smaller side in every task";
    Strategy shuffle =
        strategies
            .shuffle(strategies.overridden() + why + "; ", strategies.sample(held).tableBytes())
            .holding(held)
            .alsoBecause("the " + (held == Feed.LEFT ? "left" : "right") + " side is held");
    boolean skewed =
        !leftKeys.hot(shuffle.reducers()).isEmpty() || !rightKeys.hot(shuffle.reducers()).isEmpty();
    return skewed ? spreadHotKeys(shuffle, other(smaller)) : shuffle;
  }

  /** Every task reads all of the side, however few of its rows the filters keep. */
  private boolean fitsEveryTask(Sample side) {
    long limit = Math.min(sizing.memory.entries(), LARGEST_MAP_SIDE_TABLE);
    return side.tableBytes() <= limit && side.storedBytes() <= LARGEST_MAP_SIDE_TABLE;
  }

  /** Samples again, as the join relies on a hot key being one that its side really has. */
  private Strategy spreadHotKeys(Strategy shuffle, Feed larger) throws IOException {
    Strategy strategy = shuffle;
    Set<ByteBuffer> taken = new HashSet<>();
    for (Feed side :
        JoinOperator.isSymmetric(join)
            ? Arrays.asList(larger, other(larger))
            : singletonList(Feed.LEFT)) {
      KeyCounts keys = new KeyCounts();
      Sample.of(stage, side, true, keys);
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
    String name = side == Feed.LEFT ? "the left side" : join.with().text();
    return name
        + " takes about "
        + Sizing.describe(strategies.sample(side).tableBytes())
        + " in memory";
  }

  private static Feed other(Feed side) {
    return side == Feed.LEFT ? Feed.RIGHT : Feed.LEFT;
  }

  /** How often each key came up in a sample. */
  private static final class KeyCounts implements EntrySink {
    /** Hot keys travel in the job's properties. */
    private static final int LONGEST_KEY = 1_024;

    /** Fewer sightings could be chance. */
    private static final int FEWEST_SIGHTINGS = 20;

    private final Map<ByteBuffer, Integer> sightings = new LinkedHashMap<>();
    private long total;

    @Override
    public void accept(Entry entry) {
      total++;
      if (entry.keyLength() <= LONGEST_KEY) {
        sightings.merge(ByteBuffer.wrap(entry.copyOfKey()), 1, Integer::sum);
      }
    }

    /** The keys that would each make up over a quarter of a reducer's fair share. */
    List<ByteBuffer> hot(int reducers) {
      long least = Math.max(FEWEST_SIGHTINGS, total / reducers / 4);
      return sightings.entrySet().stream()
          .filter(key -> reducers > 1 && key.getValue() >= least)
          .map(Map.Entry::getKey)
          .collect(toList());
    }
  }
}
