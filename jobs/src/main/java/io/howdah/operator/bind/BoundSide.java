package io.howdah.operator.bind;

import io.howdah.operator.Counts;
import io.howdah.plan.Side;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** A side of a stage, bound to the columns of its tables. */
public final class BoundSide {
  private final List<String> tables;
  private final Union union;
  private final Fused steps;
  private BitSet needed;

  BoundSide(Side side, Map<String, Schema> schemas, Map<String, String> parameters) {
    tables = side.tables();
    union = new Union(tables, schemas);
    steps = new Fused(side.steps(), union.schema(), parameters);
    needed = steps.needs(steps.schema().everyColumn());
  }

  public List<String> tables() {
    return tables;
  }

  Schema schema() {
    return steps.schema();
  }

  void want(BitSet columns) {
    needed = steps.needs(columns);
  }

  /** The columns of one of its tables that are read; the others are dropped at the scan. */
  public BitSet needs(String table) {
    return union.needs(table, needed);
  }

  /** Where to send the rows of one of its tables so that they reach a sink through its steps. */
  public RowSink into(String table, RowSink next, Counts counts) {
    return union.into(table, steps.into(next, counts));
  }
}
