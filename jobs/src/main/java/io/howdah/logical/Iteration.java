package io.howdah.logical;

import io.howdah.count.Measure;
import java.io.IOException;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A step that takes rounds, each of which goes on from the rows of the one before. */
public interface Iteration {
  /** Runs rounds, as jobs or within one task. */
  @FunctionalInterface
  interface Runner<E extends Exception> {
    /** Runs a round that is not the last, and gives what it counted of the step. */
    ToLongFunction<Measure> run(RoundPlan round) throws IOException, E;
  }

  RoundPlan firstRound();

  /** The round after one that has run, given what that counted. */
  RoundPlan roundAfter(RoundPlan done, ToLongFunction<Measure> counted);

  /** The node of one round, which reads the one before from the named stage, if there is one. */
  PlanNode inRound(RoundPlan round, @Nullable String previous);

  /** Gives the last round, for the caller to run. */
  default <E extends Exception> RoundPlan runAllButLast(Runner<E> runner) throws IOException, E {
    RoundPlan round = firstRound();
    while (!round.last) {
      round = roundAfter(round, runner.run(round));
    }
    return round;
  }
}
