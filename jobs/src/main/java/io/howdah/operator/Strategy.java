package io.howdah.operator;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;

import io.howdah.logical.Feed;
import io.howdah.logical.Iteration;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** How a stage runs, as chosen from the data at launch. The rows are the same for every choice. */
public final class Strategy implements Serializable, Cloneable {
  private static final long serialVersionUID = 1L;

  /** The shapes that a job can take. */
  public enum Mode {
    /** No shuffle, as there is nothing to bring together. */
    MAP_ONLY,
    SHUFFLE,
    /** One map task reads every row, and is its own reducer with a shuffle on its disk. */
    ONE_TASK,
    /** Every map task holds one side of a join, and streams its split of the other. */
    MAP_SIDE,
    /** Every map task holds the whole graph, and walks from its share of the nodes. */
    IN_MEMORY,
    /** No work, because the step's last round does it all in memory. */
    SKIPPED,
    /** No job of its own: each round of its {@link Iteration} is one. */
    ROUNDS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Mode mode;

  // Changed only in a copy that nobody has seen yet.
  private String reason;
  private int reducers;
  private int bucketsPerReducer = 1;
  private Feed held = Feed.RIGHT;
  private long shuffledBytes = Long.MAX_VALUE;
  private int shares = 1;
  private long graphBytes;
  private Map<Feed, List<byte[]>> spreadKeys = emptyMap();
  private List<byte[]> boundaries = emptyList();

  public Strategy(Mode mode, String reason) {
    this.mode = mode;
    this.reason = reason;
  }

  public Mode mode() {
    return mode;
  }

  public String reason() {
    return reason;
  }

  public Strategy alsoBecause(String further) {
    return with(copy -> copy.reason = reason + "; " + further);
  }

  public int reducers() {
    return reducers;
  }

  public int bucketsPerReducer() {
    return bucketsPerReducer;
  }

  public Strategy withReducers(int count, int bucketsOfEach) {
    return with(
        copy -> {
          copy.reducers = count;
          copy.bucketsPerReducer = bucketsOfEach;
        });
  }

  /** About the most that any map task will send. */
  public long shuffledBytes() {
    return shuffledBytes;
  }

  public Strategy shufflingAtMost(long bytes) {
    return with(copy -> copy.shuffledBytes = Math.min(shuffledBytes, bytes));
  }

  /** The side that is held in memory. */
  public Feed heldSide() {
    return held;
  }

  /** Whether every map task reads all of a feed, rather than its split of it. */
  public boolean readsWhole(Feed feed) {
    return feed == held && (mode == Mode.MAP_SIDE || mode == Mode.IN_MEMORY);
  }

  public Strategy holding(Feed side) {
    return with(copy -> copy.held = side);
  }

  /** How many tasks walk a graph in memory. */
  public int shares() {
    return shares;
  }

  /** The most that a graph may take in a task's memory. */
  public long graphBytes() {
    return graphBytes;
  }

  public Strategy withGraph(int tasks, long bytes) {
    return holding(Feed.LEFT)
        .with(
            copy -> {
              copy.shares = tasks;
              copy.graphBytes = bytes;
            });
  }

  /**
   * The hot keys of one side of a join. That side's rows with them are dealt to all reducers, and
   * the other side's are copied to all, and known to have a match.
   */
  public List<byte[]> spreadKeys(Feed side) {
    return spreadKeys.getOrDefault(side, emptyList());
  }

  /** Each key must be one that the side really has: see {@link #spreadKeys}. */
  public Strategy spreading(Feed side, List<byte[]> keys) {
    Map<Feed, List<byte[]>> more = new HashMap<>(spreadKeys);
    more.put(side, new ArrayList<>(keys));
    return with(copy -> copy.spreadKeys = more);
  }

  /** For a sort: the least order key of each bucket after the first. */
  public List<byte[]> boundaries() {
    return boundaries;
  }

  public Strategy withBoundaries(List<byte[]> keys) {
    return with(copy -> copy.boundaries = new ArrayList<>(keys));
  }

  private Strategy with(Consumer<Strategy> change) {
    try {
      Strategy copy = (Strategy) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
