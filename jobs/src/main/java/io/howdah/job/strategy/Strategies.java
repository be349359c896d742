package io.howdah.job.strategy;

import static java.util.Objects.requireNonNull;

import io.howdah.block.EntrySink;
import io.howdah.error.Hints;
import io.howdah.job.stage.BoundStage;
import io.howdah.job.stage.Packing;
import io.howdah.logical.Feed;
import io.howdah.operator.Estimate;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Strategy;
import io.howdah.operator.StrategyContext;
import io.howdah.option.Options;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a stage's operator what it needs to choose its strategy: samples, sizes and the user's
 * word.
 */
public final class Strategies implements StrategyContext {
  /** {@code shuffle} or {@code memory} overrides the choice where the step allows both. */
  private static final String OVERRIDE = "howdah.strategy";

  /** A filter may pass more than its sample did, so one part in so many is always allowed for. */
  private static final int LEAST_SHUFFLED_SHARE = 16;

  private final BoundStage stage;
  private final Sizing sizing;
  private final String override;
  private final Map<Feed, Sample> samples = new EnumMap<>(Feed.class);

  public Strategies(BoundStage stage, Sizing sizing) {
    this.stage = stage;
    this.sizing = sizing;
    String given = stage.configuration.getTrimmed(OVERRIDE, "auto");
    override =
        Options.of(OVERRIDE, Options.MAIN, given)
            .choice(Options.MAIN, "auto", "auto", "shuffle", "memory");
  }

  public Strategy choose() throws IOException {
    ExchangeOperator operator = stage.dataflow.operator();
    return operator == null
        ? new Strategy(Strategy.Mode.MAP_ONLY, "each row is handled alone")
        : operator.choose(this);
  }

  /** The most bytes that any feed sends through a shuffle for each byte that it reads. */
  public double expansion() {
    return samples.values().stream()
        .mapToDouble(sample -> sample.entryBytes() / (double) Math.max(sample.storedBytes(), 1))
        .reduce(1.0 / LEAST_SHUFFLED_SHARE, Math::max);
  }

  @Override
  public Estimate estimate(Feed feed) throws IOException {
    Sample sample = samples.get(feed);
    return sample == null ? estimate(feed, entry -> {}) : sample;
  }

  @Override
  public Estimate estimate(Feed feed, EntrySink observer) throws IOException {
    Sample sample = Sample.of(stage, feed, false, observer);
    samples.put(feed, sample);
    return sample;
  }

  @Override
  public void sampleTrueRows(Feed feed, EntrySink observer) throws IOException {
    Sample.of(stage, feed, true, observer);
  }

  @Override
  public long shuffledBytes() throws IOException {
    long bytes = 0;
    for (Feed feed : feeds()) {
      bytes +=
          Math.max(
              estimate(feed).entryBytes(), estimate(feed).storedBytes() / LEAST_SHUFFLED_SHARE);
    }
    return bytes;
  }

  @Override
  public Strategy shuffle(String why) throws IOException {
    if (requireNonNull(stage.dataflow.operator()).hasOneKey()) {
      // No sample could change anything.
      return among(1, why + "the rows of one key").withReducers(1, 1);
    }
    long held = 0;
    for (Feed feed : feeds()) {
      held += estimate(feed).tableBytes();
    }
    return shuffle(why, Math.max(held, shuffledBytes()));
  }

  @Override
  public Strategy shuffle(String why, long heldBytes) throws IOException {
    long bytes = shuffledBytes();
    int reducers = sizing.reducers(bytes);
    return among(reducers, why + "about " + Hints.size(bytes))
        .withReducers(reducers, sizing.bucketsPerReducer(heldBytes, reducers));
  }

  @Override
  public boolean holds(boolean fits) {
    return override.equals("auto") ? fits : override.equals("memory");
  }

  @Override
  public String overridden() {
    return override.equals("auto") ? "" : OVERRIDE + " is " + override + "; ";
  }

  @Override
  public Strategy.Mode modeOf(String earlier) throws IOException {
    return stage.staging.finished(earlier).strategy().mode();
  }

  @Override
  public long entryMemory() {
    return sizing.memory.entries();
  }

  @Override
  public long graphMemory() {
    return sizing.memory.graph();
  }

  @Override
  public int shares(long edges) {
    return sizing.shares(edges);
  }

  private Strategy among(int reducers, String amount) throws IOException {
    return reducers == 1 && isOneTasksInput()
        ? new Strategy(Strategy.Mode.ONE_TASK, amount + ", for which one task is quickest")
        : new Strategy(Strategy.Mode.SHUFFLE, amount + " to shuffle");
  }

  private List<Feed> feeds() {
    return stage.dataflow.feeds(Strategy.Mode.SHUFFLE);
  }

  private boolean isOneTasksInput() throws IOException {
    long weight = 0;
    for (Feed feed : feeds()) {
      weight += Packing.weight(stage.files(feed));
    }
    return override.equals("auto") && sizing.needsOneTask(weight);
  }
}
