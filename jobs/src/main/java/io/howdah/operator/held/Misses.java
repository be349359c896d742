package io.howdah.operator.held;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.Spelling;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Measure;
import io.howdah.error.RunException;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinNode;
import io.howdah.type.Column;
import java.util.List;

/** What a join says of rows that do not match as they should, however it is run. */
public final class Misses {
  private Misses() {}

  public static Measure unmatched(Feed side) {
    return side == Feed.LEFT ? Measure.LEFT_UNMATCHED : Measure.RIGHT_UNMATCHED;
  }

  public static Measure nullKeys(Feed side) {
    return side == Feed.LEFT ? Measure.LEFT_NULL_KEYS : Measure.RIGHT_NULL_KEYS;
  }

  /** Refuses a packed key that the right side has twice. */
  public static RunException repeated(JoinNode node, ByteSource key) {
    List<Column> keys = node.keys(Feed.RIGHT);
    String problem = " has unique: true, but ";
    if (keys.isEmpty()) {
      return RunException.quoting(
          node.step().toString(),
          problem
              + node.with
              + " has more than one row.\n  fix: correct the data, or keep one row with top");
    }
    return RunException.quoting(
        node.step().toString(),
        problem
            + "more than one row of "
            + node.with
            + " has "
            + Spelling.describe(keys, key)
            + ".\n  fix: correct the data, or keep one row of each key with dedup: {by: "
            + keys.stream().map(Column::name).collect(toList())
            + "}");
  }
}
