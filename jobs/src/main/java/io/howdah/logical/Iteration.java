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
    ToLongFunction<Measure> run(int round) throws IOException, E;
  }

  /** Whether a round has to come before the last, given what the one before it counted. */
  boolean needs(int round, ToLongFunction<Measure> before);

  /** The node of one round, which reads the one before from the named stage, if there is one. */
  PlanNode inRound(int round, boolean last, @Nullable String previous);

  /** Gives the number of the last round, which gives the step's rows. */
  default <E extends Exception> int runAllButLast(Runner<E> runner) throws IOException, E {
    ToLongFunction<Measure> before = measure -> 0;
    int round = 1;
    for (; needs(round, before); round++) {
      before = runner.run(round);
    }
    return round;
  }
}
