package io.howdah.step;

import io.howdah.error.Place;
import io.howdah.option.Scalar;
import java.util.ArrayList;
import java.util.List;

/** A named table: the union of the tables it starts from, put through steps. */
public final class Chain {
  private final Scalar name;
  private final List<Scalar> from;
  private final List<Step> steps;

  public Chain(Scalar name, List<Scalar> from, List<Step> steps) {
    this.name = Names.table(name);
    this.from = from;
    this.steps = steps;
  }

  public String name() {
    return name.text();
  }

  public Place place() {
    return name.place();
  }

  public List<Scalar> from() {
    return from;
  }

  public List<Step> steps() {
    return steps;
  }

  /** Every mention of another table. */
  public List<Scalar> reads() {
    List<Scalar> reads = new ArrayList<>(from);
    for (Step step : steps) {
      Scalar with = step.with();
      if (with != null) {
        reads.add(with);
      }
    }
    return reads;
  }
}
