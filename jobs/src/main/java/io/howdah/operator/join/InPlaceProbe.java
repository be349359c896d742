package io.howdah.operator.join;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.block.EntryTable;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Counter;
import io.howdah.exchange.MapSide;
import io.howdah.logical.JoinKind;
import io.howdah.logical.JoinNode;
import io.howdah.logical.NodeInput;
import io.howdah.operator.Emitter;
import io.howdah.operator.Task;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Streams batches past a held side in which each row finds one match at most. The streamed columns
 * are then the output's as they are, and the held ones point into the table.
 */
final class InPlaceProbe implements MapSide {
  private final JoinSide side;
  private final boolean keepsMatched;
  private final EntryTable table;
  private final int[] keys;
  private final int width;
  private final Vector[] held;
  private final Vector[] columns;
  private final BatchSink out;
  private final Counter nullKeys;
  private final Counter unmatched;
  private final ByteSink packed = new ByteSink();
  private final ByteSource source = new ByteSource();
  private final int[] ends;
  private final int[] addresses;
  private final Selection kept;

  InPlaceProbe(JoinNode node, JoinSide side, EntryTable table, Emitter emitter, Task task) {
    NodeInput input = node.input(side.feed);
    List<Column> carried = node.carried(side.feed.other());
    this.side = side;
    this.table = table;
    keepsMatched = node.kind != JoinKind.ANTI;
    keys = input.positions(node.keys(side.feed));
    width = input.columns().size();
    held = Vector.of(Column.types(carried), emitter.capacity());
    // A key is the same from either side, and only this side's rows can lack a match.
    List<Column> all =
        Stream.of(input.columns(), node.mergedKeys(), carried)
            .flatMap(List::stream)
            .collect(toList());
    columns = new Vector[all.size()];
    System.arraycopy(held, 0, columns, width + keys.length, held.length);
    out = emitter.batches().taking(Column.positions(node.output(), all));
    nullKeys = task.counter(node, side.nullKeys);
    unmatched = task.counter(node, side.unmatched);
    ends = new int[emitter.capacity()];
    addresses = new int[emitter.capacity()];
    kept = new Selection(emitter.capacity());
  }

  /** A null key finds nothing, as the held side has none. */
  @Override
  public void accept(Batch batch) throws IOException {
    if (batch
        .with(Arrays.stream(keys).mapToObj(batch::column).toArray(Vector[]::new))
        .isTooLargeToPack()) {
      batch.inHalves(this);
      return;
    }
    nullKeys.add(batch.rowsWithNull(keys));
    System.arraycopy(batch.columns(), 0, columns, 0, width);
    for (int key = 0; key < keys.length; key++) {
      columns[width + key] = batch.column(keys[key]);
    }
    packKeys(batch.rows());
    table.findAll(packed.buffer(), ends, batch.rows().size(), addresses);
    Arrays.stream(held).forEach(Vector::reset);
    if (settle(batch.rows()).size() > 0) {
      out.accept(batch.with(columns).with(kept));
    }
  }

  private void packKeys(Selection rows) {
    packed.clear();
    for (int i = 0; i < rows.size(); i++) {
      for (int key : keys) {
        columns[key].packKey(rows.row(i), packed);
      }
      ends[i] = packed.size();
    }
  }

  private Selection settle(Selection rows) {
    kept.resize(0);
    for (int i = 0; i < rows.size(); i++) {
      if (addresses[i] == EntryTable.NONE) {
        missed(rows.row(i));
      } else {
        matched(rows.row(i), addresses[i]);
      }
    }
    return kept;
  }

  private void matched(int row, int address) {
    table.mark(address);
    if (keepsMatched) {
      kept.add(row);
      // The held row's number leads its value.
      table.at(address).value(source).readVarint();
      for (Vector vector : held) {
        vector.unpack(row, source);
      }
    }
  }

  private void missed(int row) {
    unmatched.increment();
    if (side.keepsUnmatched) {
      kept.add(row);
      for (Vector vector : held) {
        vector.setNull(row);
      }
    }
  }
}
