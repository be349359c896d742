package io.howdah.operator.sort;

import static java.util.Collections.emptyList;

import io.howdah.block.Entry;
import io.howdah.block.Sorter;
import io.howdah.operator.Collecting;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.MapSide;
import io.howdah.operator.Ranking;
import io.howdah.operator.RankingOperator;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.Bytes;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A total order over many reducers: buckets are ranges of the order, and each is sorted. */
public final class SortOperator extends RankingOperator {
  /**
   * Boundaries travel in the job's properties. Any byte string is a valid one, so they may be cut.
   */
  private static final int LONGEST_BOUNDARY = 128;

  public SortOperator(Sort step, Schema schema, Map<String, String> parameters) {
    super(schema, emptyList(), step.order(), parameters);
  }

  /** What to remember of a sampled entry for {@link #boundaries}. */
  public static byte[] sampleKey(Entry entry) {
    return Ranking.orderKey(entry, LONGEST_BOUNDARY);
  }

  /** Cuts the order into ranges that hold equal shares of the sample. */
  public static List<byte[]> boundaries(List<byte[]> sample, int buckets) {
    List<byte[]> sorted = new ArrayList<>(sample);
    sorted.sort((left, right) -> Bytes.compare(left, 0, left.length, right, 0, right.length));
    List<byte[]> boundaries = new ArrayList<>();
    for (long bucket = 1; bucket < buckets && !sorted.isEmpty(); bucket++) {
      boundaries.add(sorted.get((int) (bucket * sorted.size() / buckets)));
    }
    return boundaries;
  }

  @Override
  public MapSide mapSide(Feed feed, Exchange exchange, Task task) {
    byte[][] boundaries = task.strategy().boundaries().toArray(new byte[0][]);
    return row -> {
      Entry entry = ranking.encode(row);
      exchange.send(bucketOf(entry, boundaries), Lane.HELD, entry);
    };
  }

  @Override
  public ReduceSide reduceSide(RowSink out, Task task) {
    return new Collecting(
        new Sorter(ranking, task.scratch(), task.scratch().memory()), ranking.decodingInto(out));
  }

  private int bucketOf(Entry entry, byte[][] boundaries) {
    int low = 0;
    int high = boundaries.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ranking.compareOrderKey(entry, boundaries[middle]) < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
