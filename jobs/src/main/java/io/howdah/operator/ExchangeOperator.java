package io.howdah.operator;

import static java.util.Collections.singletonList;

import io.howdah.exchange.Exchange;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import java.io.IOException;
import java.util.List;

/**
 * Carries out a node that has to see rows together. Its map side packs rows into entries and
 * chooses their buckets; its reduce side takes a bucket at a time and gives rows.
 */
public interface ExchangeOperator {
  /** The inputs that it reads when it runs in a mode. */
  default List<Feed> feeds(Strategy.Mode mode) {
    return singletonList(Feed.LEFT);
  }

  default Strategy choose(StrategyContext context) throws IOException {
    return context.shuffle("");
  }

  /** Whether all rows have the same key, so that one reducer does all the work. */
  default boolean hasOneKey() {
    return false;
  }

  /** Whether a sample that only resembles its rows could give one reducer all the work. */
  default boolean needsTrueSample() {
    return false;
  }

  /** Takes batches of that input's {@linkplain NodeInput#columns columns}. */
  MapSide mapSide(Feed feed, Exchange exchange, Task task);

  ReduceSide reduceSide(Emitter out, Task task);
}
