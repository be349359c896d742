package io.howdah.operator.held;

import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Selection;
import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import io.howdah.count.Counter;
import io.howdah.logical.Feed;
import io.howdah.logical.Holding;
import io.howdah.logical.JoinNode;
import io.howdah.operator.KeyCodes;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import io.howdah.operator.rank.Ranking;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Packs the rows of a held side that one thread reads. Those with a null key match nothing, and are
 * left out.
 */
public final class HeldRows implements BatchSink {
  /** Stops the reading of a side that takes more than it may. */
  public static final class OutgrownException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  final List<ByteSink> pages = new ArrayList<>();
  int count;
  boolean exact = true;
  long least = Long.MAX_VALUE;
  long most = Long.MIN_VALUE;

  private final RowPacker packer;
  private final int[] compared;
  private final Selection complete;
  private final int overhead;
  private final KeyCodes keys;
  private final Counter nullKeys;
  private final Counter unmatched;
  private final AtomicLong room;
  private ByteSink page = new ByteSink(4 << 10);
  private long unpaid;

  /** The room is the bytes that are left for all the threads that read the side. */
  public HeldRows(JoinNode join, int capacity, AtomicLong room, Task task) {
    Holding holding = requireNonNull(join.holding());
    Feed side = holding.side;
    this.room = room;
    packer =
        join.asOf() == null
            ? new RowPacker(
                join.input(side),
                join.keys(side),
                holding.keysOnly ? emptyList() : join.carried(side))
            : new Ranking(join.ordering(side)).packer;
    compared = join.input(side).positions(join.compared(side));
    complete = new Selection(capacity);
    overhead = HeldTable.OVERHEAD_BYTES + (join.asOf() == null ? 0 : Timelines.BYTES_PER_ROW);
    keys = new KeyCodes(packer.keys(), capacity);
    nullKeys = task.counter(join, Misses.nullKeys(side));
    unmatched = task.counter(join, Misses.unmatched(side));
    pages.add(page);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    Selection rows = keys.read(batch.with(batch.rowsWithoutNull(compared, complete)));
    nullKeys.add(batch.rows().size() - rows.size());
    unmatched.add(batch.rows().size() - rows.size());
    exact &= keys.areExact();
    long[] codes = keys.codes();
    int[] next = {0};
    packer.packAll(batch.with(rows), entry -> add(codes[rows.row(next[0]++)], entry));
    count += rows.size();
    pay();
  }

  private void add(long code, Entry row) {
    int length = HeldTable.HEADER_BYTES + row.length();
    if (page.size() + length > HeldTable.PAGE_BYTES) {
      turnPage(length);
    }
    HeldTable.append(code, row, page);
    least = Math.min(least, code);
    most = Math.max(most, code);
    unpaid += row.length() + overhead;
  }

  private void turnPage(int length) {
    unpaid += page.buffer().length - page.size();
    pay();
    page = new ByteSink(Math.max(HeldTable.PAGE_BYTES, length));
    pages.add(page);
  }

  private void pay() {
    if (room.addAndGet(-unpaid) < 0) {
      throw new OutgrownException();
    }
    unpaid = 0;
  }
}
