package io.howdah.job;

import io.howdah.block.EntrySink;
import io.howdah.operator.Feed;
import io.howdah.operator.Strategy;
import io.howdah.operator.graph.GraphWalk;
import io.howdah.operator.sort.SortOperator;
import io.howdah.option.Options;
import io.howdah.plan.Work;
import io.howdah.step.Join;
import io.howdah.step.Sort;
import io.howdah.step.Step;
import io.howdah.step.Walk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Chooses how a stage runs, from samples of the tables that it reads. */
final class Strategies {
  /** {@code shuffle} or {@code memory} overrides the choice where the step allows both. */
  private static final String OVERRIDE = "howdah.strategy";

  /** A sort's boundaries travel in the job's properties, and come from a sample of limited size. */
  private static final int MOST_SORT_BUCKETS = 1_024;

  private final BoundStage stage;
  private final Sizing sizing;
  private final String override;
  private final Map<Feed, Sample> samples = new EnumMap<>(Feed.class);

  Strategies(BoundStage stage, Sizing sizing) {
    this.stage = stage;
    this.sizing = sizing;
    String given = stage.configuration.getTrimmed(OVERRIDE, "auto");
    override =
        Options.of(OVERRIDE, Options.MAIN, given)
            .choice(Options.MAIN, "auto", "auto", "shuffle", "memory");
  }

  Strategy choose() throws IOException {
    Step step = stage.stage.work().shuffle();
    if (step == null) {
      return new Strategy(Strategy.Mode.MAP_ONLY, "each row is handled alone");
    }
    if (step instanceof Join) {
      return new JoinStrategies(stage, (Join) step, sizing, this).choose();
    }
    if (step instanceof Walk) {
      return stage.stage.loops() ? closure(stage.stage.work()) : hops(stage.stage.work());
    }
    return step instanceof Sort ? sort() : shuffle("");
  }

  /** Whether to hold something in every task, given whether it seems to fit. */
  boolean holds(boolean fits) {
    return override.equals("auto") ? fits : override.equals("memory");
  }

  /** Leads the reason for a choice that the user made. */
  String overridden() {
    return override.equals("auto") ? "" : OVERRIDE + " is " + override + "; ";
  }

  Sample sample(Feed feed) throws IOException {
    Sample sample = samples.get(feed);
    if (sample == null) {
      sample = Sample.of(stage, feed);
      samples.put(feed, sample);
    }
    return sample;
  }

  Sample sample(Feed feed, EntrySink observer) throws IOException {
    Sample sample = Sample.of(stage, feed, false, observer);
    samples.put(feed, sample);
    return sample;
  }

  /**
   * What all the feeds would send through a shuffle. A filter may pass more than its sample did.
   */
  long shuffledBytes() throws IOException {
    long bytes = 0;
    for (Feed feed : stage.work.feeds()) {
      bytes += Math.max(sample(feed).entryBytes(), sample(feed).storedBytes() / 16);
    }
    return bytes;
  }

  /** The most bytes that any feed sends through a shuffle for each byte that it reads, or 1. */
  double expansion() {
    return samples.values().stream()
        .mapToDouble(sample -> sample.entryBytes() / (double) Math.max(sample.storedBytes(), 1))
        .reduce(1, Math::max);
  }

  Strategy shuffle(String why, long heldBytes) throws IOException {
    long bytes = shuffledBytes();
    int reducers = stage.work.operator().hasOneKey() ? 1 : sizing.reducers(bytes);
    String amount = why + "about " + Sizing.describe(bytes);
    Strategy strategy =
        reducers == 1 && isOneTasksInput()
            ? new Strategy(Strategy.Mode.ONE_TASK, amount + ", for which one task is quickest")
            : new Strategy(Strategy.Mode.SHUFFLE, amount + " to shuffle");
    return strategy.withReducers(reducers, sizing.bucketsPerReducer(heldBytes, reducers));
  }

  /** Whether the edges of a hops or closure step are to be walked in memory. */
  boolean walksInMemory() throws IOException {
    Sample edges = sample(Feed.LEFT);
    return holds(edges.trustworthy() && graphBytes() <= sizing.memory.graph());
  }

  private boolean isOneTasksInput() throws IOException {
    long weight = 0;
    for (Feed feed : stage.work.feeds()) {
      weight += Packing.weight(stage.files(feed));
    }
    return override.equals("auto") && sizing.needsOneTask(weight);
  }

  private Strategy shuffle(String why) throws IOException {
    long held = 0;
    for (Feed feed : stage.work.feeds()) {
      held += sample(feed).tableBytes();
    }
    return shuffle(why, Math.max(held, shuffledBytes()));
  }

  private Strategy sort() throws IOException {
    List<byte[]> keys = new ArrayList<>();
    sample(Feed.LEFT, entry -> keys.add(SortOperator.sampleKey(entry)));
    Strategy strategy =
        shuffle(
            "ranges from a sample; ", Math.min(shuffledBytes(), (long) MOST_SORT_BUCKETS << 20));
    return strategy.withBoundaries(
        SortOperator.boundaries(keys, strategy.reducers() * strategy.bucketsPerReducer()));
  }

  /** The first round decides, and the later ones follow it. */
  private Strategy hops(Work work) throws IOException {
    String previous = work.previousRound();
    boolean inMemory =
        previous == null
            ? walksInMemory()
            : stage.staging.finished(previous).strategy().mode() == Strategy.Mode.SKIPPED;
    if (!inMemory) {
      return walkByJoins();
    }
    return work.partial()
        ? new Strategy(
            Strategy.Mode.SKIPPED, overridden() + "the last round walks the edges in memory")
        : walkInMemory();
  }

  /** The runner has asked {@link #walksInMemory}, and made rounds of the stage if it does not. */
  private Strategy closure(Work work) throws IOException {
    if (work.partial()) {
      return walkByJoins();
    }
    if (work.previousRound() == null) {
      return walkInMemory();
    }
    return new Strategy(
        Strategy.Mode.MAP_ONLY,
        overridden()
            + (work.round() - 1)
            + " rounds of path doubling came first, as the edges were not held in memory");
  }

  private Strategy walkByJoins() throws IOException {
    return shuffle(overridden() + "the edges are not held in memory; ");
  }

  private Strategy walkInMemory() throws IOException {
    String reason =
        "the edges should take at most "
            + Sizing.describe(graphBytes())
            + " of a task's "
            + Sizing.describe(sizing.memory.graph());
    return new Strategy(Strategy.Mode.IN_MEMORY, overridden() + reason)
        .withGraph(sizing.shares(sample(Feed.LEFT).rows()), sizing.memory.graphPeak());
  }

  private long graphBytes() throws IOException {
    return GraphWalk.bytesFor(sample(Feed.LEFT).rows(), sample(Feed.LEFT).rowBytes());
  }
}
