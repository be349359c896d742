package io.howdah.exchange;

import io.howdah.block.Collector;
import io.howdah.block.EntrySink;
import java.io.IOException;

/** A reduce side that puts each bucket through a collector. Keyless entries go straight out. */
public class Collecting implements ReduceSide {
  private final Collector collector;
  private final EntrySink out;

  public Collecting(Collector collector, EntrySink out) {
    this.collector = collector;
    this.out = out;
  }

  @Override
  public final EntrySink lane(Lane lane) {
    return lane == Lane.HELD ? collector : out;
  }

  @Override
  public final void endBucket() throws IOException {
    collector.drainTo(out);
  }
}
