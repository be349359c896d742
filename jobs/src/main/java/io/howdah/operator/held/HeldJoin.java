package io.howdah.operator.held;

import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.BadRows;
import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Counter;
import io.howdah.exchange.MapSide;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinKind;
import io.howdah.logical.JoinNode;
import io.howdah.logical.NodeInput;
import io.howdah.operator.RowPacker;
import io.howdah.operator.Task;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Streams batches past a held side. Where no key repeats there, the streamed columns stay as they
 * are; otherwise each pair gets a row of its own.
 */
public final class HeldJoin implements MapSide {

  private final JoinNode node;
  private final Feed streamed;
  private final HeldTable table;
  private final Lookup lookup;
  private final @Nullable NearestLookup nearest;
  private final boolean matchesRepeat;
  private final HeldColumns held;
  private final int width;
  private final int[] keys;
  private final @Nullable PairCondition where;
  private final @Nullable Repeats repeats;
  private final BatchSink out;

  /** The streamed side's, then the keys, then the held side's. */
  private final Vector[] columns;

  private final BadRows bad;
  private final boolean[] hasMatch;

  private final Selection alone;
  private final long[] matchedHeld;
  private final BitSet unmatchedHeld;
  private final Counter unmatched;
  private final Runnable alive;
  private int matches;

  public HeldJoin(JoinNode node, HeldTable table, int capacity, BatchSink out, Task task) {
    Feed side = requireNonNull(node.holding()).side;
    if (node.unique && table.repeat() != HeldTable.NONE) {
      throw Misses.repeated(node, table.key(table.repeat(), new ByteSource()));
    }
    this.node = node;
    this.table = table;
    streamed = side.other();
    NodeInput input = node.input(streamed);
    RowPacker packer = new RowPacker(input, node.keys(streamed), emptyList());
    keys = packer.keys();
    width = input.columns().size();
    Counter nullKeys = task.counter(node, Misses.nullKeys(streamed));
    lookup = new Lookup(table, packer, capacity, nullKeys);
    nearest =
        node.asOf() == null ? null : new NearestLookup(node, table, lookup, capacity, nullKeys);
    matchesRepeat = table.repeat() != HeldTable.NONE && nearest == null;
    held = new HeldColumns(table, node.carried(side), capacity);
    // A key is the same from either side, and only the streamed rows can lack a match.
    List<Column> all =
        Stream.of(input.columns(), node.mergedKeys(), node.carried(side))
            .flatMap(List::stream)
            .collect(toList());
    columns = new Vector[all.size()];
    System.arraycopy(
        held.vectors, 0, columns, columns.length - held.vectors.length, held.vectors.length);
    where = node.where() == null ? null : new PairCondition(node, all, capacity);
    boolean needsEachPair = node.kind.pairsRows() || where != null;
    repeats = matchesRepeat && needsEachPair ? new Repeats(input.columns(), capacity) : null;
    this.out = out.taking(Column.positions(node.output(), all));
    bad = new BadRows(capacity);
    hasMatch = new boolean[capacity];

    alone = new Selection(capacity);
    matchedHeld = new long[table.rows() / Long.SIZE + 1];
    unmatchedHeld = task.counts().rowSet(node.step().id(), Misses.unmatched(side));
    unmatched = task.counter(node, Misses.unmatched(streamed));
    alive = task.scratch()::progress;
  }

  @Override
  public void accept(Batch batch) throws IOException {

    Selection found = nearest == null ? lookup.find(batch) : nearest.find(batch);
    matches = 0;
    if (repeats != null) {
      repeats.pair(batch, found);
    } else if (found.size() > 0) {
      held.fill(found, lookup.addresses, lookup.numbers);
      settle(joined(batch.columns(), found), this::acceptInPlace);
    }
    unmatched.add(batch.rows().size() - matches);
    if (node.kind == JoinKind.SEMI
        ? matches > 0
        : node.kind.keepsUnmatched(streamed) && matches < batch.rows().size()) {
      emitAlone(batch, node.kind == JoinKind.SEMI);
    }
    for (int i = 0; i < found.size(); i++) {
      hasMatch[found.row(i)] = false;
    }
  }

  @Override
  public void finish() {
    unmatchedHeld.set(0, table.rows());
    unmatchedHeld.andNot(BitSet.valueOf(matchedHeld));
  }

  private Batch joined(Vector[] own, Selection rows) {
    System.arraycopy(own, 0, columns, 0, width);
    for (int key = 0; key < keys.length; key++) {
      columns[width + key] = own[keys[key]];
    }
    return new Batch(columns, rows, bad);
  }

  private void settle(Batch pairs, BatchSink matching) throws IOException {
    if (where == null) {
      matching.accept(pairs);
    } else {
      where.filter(pairs, matching);
    }
  }

  private void acceptInPlace(Batch pairs) throws IOException {
    Selection rows = pairs.rows();
    if (matchesRepeat) {
      markRepeats(rows);
    }
    for (int i = 0; i < rows.size(); i++) {
      hasMatch[rows.row(i)] = true;
      mark(lookup.numbers[rows.row(i)]);
    }
    matches += rows.size();
    emitPairs(pairs);
  }

  /** All the rows of a key are marked with its first, and so only once. */
  private void markRepeats(Selection rows) {
    for (int i = 0; i < rows.size(); i++) {
      int number = lookup.numbers[rows.row(i)];
      if ((matchedHeld[number >>> 6] & 1L << number) == 0) {
        for (int at = lookup.addresses[rows.row(i)]; at != HeldTable.NONE; at = table.nextRow(at)) {
          mark(table.number(at));
        }
      }
    }
  }

  private void mark(int number) {
    matchedHeld[number >>> 6] |= 1L << number;
  }

  private void emitPairs(Batch pairs) throws IOException {
    if (node.kind.pairsRows()) {
      emit(pairs);
    }
  }

  private void emitAlone(Batch batch, boolean matched) throws IOException {
    alone.where(batch.rows(), row -> hasMatch[row] == matched);
    held.setNull(alone);
    emit(joined(batch.columns(), alone));
  }

  /**
   * Joined rows have no place in a file, so a bad value further on fails the run, under every
   * strategy.
   */
  private void emit(Batch rows) throws IOException {
    out.accept(rows);
    bad.failIfAny();
  }

  /** Lists each streamed row with every held row that has its key. */
  private final class Repeats {
    private final Vector[] copies;
    private final int[] streamedRows;
    private final int[] addresses;
    private final int[] numbers;
    private final Selection all;

    Repeats(List<Column> own, int capacity) {
      copies = Vector.of(Column.types(own), capacity);
      streamedRows = new int[capacity];
      addresses = new int[capacity];
      numbers = new int[capacity];
      all = new Selection(capacity);
    }

    void pair(Batch batch, Selection found) throws IOException {
      int count = 0;
      for (int i = 0; i < found.size(); i++) {
        for (int at = lookup.addresses[found.row(i)];
            at != HeldTable.NONE;
            at = table.nextRow(at)) {
          streamedRows[count] = found.row(i);
          addresses[count] = at;
          if (++count == addresses.length) {
            flush(batch, count);
            count = 0;
          }
        }
      }
      if (count > 0) {
        flush(batch, count);
      }
    }

    private void flush(Batch batch, int count) throws IOException {
      all.first(count);
      for (int column = 0; column < copies.length; column++) {
        copies[column].gather(all, batch.column(column), streamedRows);
      }
      held.fill(all, addresses, numbers);
      settle(joined(copies, all), this::accept);
      alive.run();
    }

    private void accept(Batch pairs) throws IOException {
      for (int i = 0; i < pairs.rows().size(); i++) {
        int pair = pairs.rows().row(i);
        matches += hasMatch[streamedRows[pair]] ? 0 : 1;
        hasMatch[streamedRows[pair]] = true;
        mark(numbers[pair]);
      }
      emitPairs(pairs);
    }
  }
}
