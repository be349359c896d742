package io.howdah.operator.join;

import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.Layout;
import io.howdah.operator.Measure;
import io.howdah.operator.Strategy;
import io.howdah.step.Join;
import io.howdah.step.JoinKind;
import java.util.BitSet;

/** All that differs between the left and the right side of a join in one task. */
final class JoinSide {
  final Feed feed;
  final int[] keys;

  /** Turns the side's rows into entries. */
  final Layout encoding;

  /** Reads those entries into an output row. */
  final Layout decoding;

  final boolean keepsUnmatched;
  final Lane lane;
  final Lane keylessLane;
  final Measure unmatched;
  final Measure nullKeys;

  /** Whether every task has all of the side, so that an entry ends with its row's number. */
  final boolean numbered;

  /**
   * Whether only the side's keys matter, so that an entry ends with how many rows it stands for.
   */
  final boolean counted;

  /** The keys whose rows are dealt to the reducers in turn. */
  final KeySet spread;

  /** The keys whose rows are copied to every reducer. */
  final KeySet copied;

  JoinSide(Feed feed, Join step, JoinColumns columns, BitSet wanted, Strategy strategy) {
    boolean left = feed == Feed.LEFT;
    JoinKind kind = step.joinKind();
    this.feed = feed;
    keys = columns.keys(feed);
    encoding = Layout.keyed(keys, columns.sources(feed, wanted));
    decoding = new Layout(columns.keys(Feed.LEFT), columns.targets(feed, encoding.valueColumns()));
    keepsUnmatched = left ? kind.keepsUnmatchedLeft() : kind.keepsUnmatchedRight();
    lane = strategy.heldSide() == feed ? Lane.HELD : Lane.STREAMED;
    keylessLane = left ? Lane.KEYLESS_LEFT : Lane.KEYLESS_RIGHT;
    unmatched = left ? Measure.LEFT_UNMATCHED : Measure.RIGHT_UNMATCHED;
    nullKeys = left ? Measure.LEFT_NULL_KEYS : Measure.RIGHT_NULL_KEYS;
    numbered = lane == Lane.HELD && strategy.mode() == Strategy.Mode.MAP_SIDE;
    counted = !left && !kind.pairsRows() && !step.unique() && !numbered;
    spread = new KeySet(strategy.spreadKeys(feed));
    copied = new KeySet(strategy.spreadKeys(left ? Feed.RIGHT : Feed.LEFT));
  }
}
