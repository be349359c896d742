package io.howdah.operator.window;

import io.howdah.block.Entry;
import io.howdah.block.Tape;
import io.howdah.logical.Ordering;
import io.howdah.operator.Emitter;
import io.howdah.operator.rank.Ranking;
import java.io.IOException;

/**
 * {@code rank} and {@code dense_rank}, which move on where a row does not tie with the one before.
 */
final class Ranks implements WindowFunction {
  private final Tape.Cursor previous;
  private final Ranking withTies;
  private final boolean dense;
  private final Emitter.Fields result;
  private long rank;

  Ranks(Tape tape, Ordering ordering, boolean dense, Emitter.Fields result) {
    this.dense = dense;
    this.result = result;
    previous = tape.newCursor();
    withTies = new Ranking(ordering.withTies());
  }

  @Override
  public void fill(long index, Entry row) throws IOException {
    if (index == 0) {
      rank = 1;
    } else if (withTies.compareRanks(previous.next(), row) != 0) {
      rank = dense ? rank + 1 : index + 1;
    }
    result.set(rank);
  }
}
