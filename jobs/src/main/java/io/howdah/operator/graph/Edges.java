package io.howdah.operator.graph;

import io.howdah.operator.Counter;
import io.howdah.operator.Layout;
import io.howdah.operator.Measure;
import io.howdah.operator.Task;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.row.StoredAs;
import io.howdah.row.Type;
import io.howdah.step.Walk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A hops or closure step bound to its input: how rows become edges, and pairs become rows. */
public final class Edges {
  /** Takes an edge, or a walk, by the two fields of a row that hold its ends. */
  @FunctionalInterface
  interface Sink {
    void accept(Row row, int start, int end) throws IOException;
  }

  /** Rows that hold an edge's two ends and nothing else. */
  static final Schema BARE = Schema.untyped(Arrays.asList("start", "end"));

  private final Walk step;
  private final int from;
  private final int to;
  private final boolean bothWays;
  private final Schema schema;

  public Edges(Walk step, Schema input) {
    this.step = step;
    from = input.position(step.from());
    to = input.position(step.to());
    bothWays = step.undirected();
    Column node = input.column(from).widenedFor(input.column(to));
    List<Column> columns = new ArrayList<>();
    for (Scalar name : step.columns()) {
      columns.add(
          columns.size() < 2
              ? node.named(name.text())
              : new Column(name.text(), Type.NUMBER, StoredAs.INT64));
    }
    schema = new Schema(columns);
  }

  private Edges(Edges given) {
    step = given.step;
    from = Pairs.START;
    to = Pairs.END;
    bothWays = false;
    schema = given.schema;
  }

  /** The same step, for {@link #BARE} rows that each hold one direction of an edge. */
  Edges ofBareRows() {
    return new Edges(this);
  }

  Walk step() {
    return step;
  }

  /** The columns of the step's result. */
  Schema schema() {
    return schema;
  }

  BitSet columnsUsed() {
    return Layout.including(new BitSet(), from, to);
  }

  /** Where to send rows so that their edges reach a sink. */
  RowSink into(Sink edges, Task task) {
    Counter nullEnds = task.counts().of(step, Measure.NULL_KEYS);
    return row -> {
      if (row.isNull(from) || row.isNull(to)) {
        nullEnds.increment();
        return;
      }
      edges.accept(row, from, to);
      if (bothWays) {
        edges.accept(row, to, from);
      }
    };
  }
}
