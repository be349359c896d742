package io.howdah.plan;

import io.howdah.step.Step;
import io.howdah.step.StepKind;
import org.jspecify.annotations.Nullable;

/** One MapReduce job of a plan: its work, and where its rows go. */
public final class Stage {
  private final String name;
  private final Work work;
  private final boolean kept;
  private final @Nullable String output;

  public Stage(String name, Work work, boolean kept, @Nullable String output) {
    this.name = name;
    this.work = work;
    this.kept = kept;
    this.output = output;
  }

  /** Unique among a plan's stages and inputs, in any letter case; later stages read it by this. */
  public String name() {
    return name;
  }

  public Work work() {
    return work;
  }

  /** Whether its rows are stored for later stages. */
  public boolean kept() {
    return kept;
  }

  /** The output whose part files it writes, if any. */
  public @Nullable String output() {
    return output;
  }

  /** The kind of job, as in {@code JoinJob}; one with no shuffle is a {@code FilterJob}. */
  public String jobName() {
    Step shuffle = work.shuffle();
    String kind = (shuffle == null ? StepKind.FILTER : shuffle.kind()).toString();
    return Character.toUpperCase(kind.charAt(0)) + kind.substring(1) + "Job";
  }

  /** Whether it may take several jobs, so that a driver has to run it. */
  public boolean loops() {
    Step shuffle = work.shuffle();
    return shuffle != null && shuffle.iterates();
  }
}
