package io.howdah.operator.rowwise;

import io.howdah.expression.Binder;
import io.howdah.expression.Selection;
import io.howdah.operator.Columns;
import io.howdah.operator.Counts;
import io.howdah.operator.Layout;
import io.howdah.operator.RowOperator;
import io.howdah.option.Scalar;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Select;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Chooses and renames columns without copying them, and computes others. */
public final class SelectOperator implements RowOperator {
  private static final int COMPUTED = -1;

  private final Select step;
  private final Schema schema;
  private final int[] sources;
  private final List<Selection> computed = new ArrayList<>();
  private final BitSet usedByComputed = new BitSet();

  public SelectOperator(Select step, Schema input, Map<String, String> parameters) {
    this.step = step;
    Map<Scalar, Selection> selections = new HashMap<>();
    for (Scalar item : step.expressions()) {
      Binder binder = new Binder(input, parameters);
      Selection selection = binder.selection(item);
      selections.put(item, selection);
      if (selection.source() == COMPUTED) {
        computed.add(selection);
        usedByComputed.or(binder.columnsUsed());
      }
    }
    Columns columns = new Columns(step);
    IntStream.Builder positions = IntStream.builder();
    for (Scalar item : step.items()) {
      Selection selection = selections.get(item);
      if (selection == null) {
        for (int position : notNamed(input, selections.values())) {
          columns.add(input.column(position), "Keep one \"*\".");
          positions.add(position);
        }
      } else {
        columns.add(selection.column(), "Rename one with as.");
        positions.add(selection.source());
      }
    }
    schema = columns.schema();
    sources = positions.build().toArray();
  }

  /** What {@code *} stands for: the columns whose names no other item gives. */
  private static int[] notNamed(Schema input, Collection<Selection> selections) {
    BitSet rest = input.everyColumn();
    selections.stream()
        .mapToInt(selection -> input.find(selection.column().name()))
        .filter(position -> position >= 0)
        .forEach(rest::clear);
    return rest.stream().toArray();
  }

  @Override
  public Schema schema() {
    return schema;
  }

  /** Computed columns are evaluated even if unwanted, so that later steps never hide a bad row. */
  @Override
  public BitSet needs(BitSet wanted) {
    return Layout.including(
        usedByComputed,
        wanted.stream()
            .map(field -> sources[field])
            .filter(source -> source != COMPUTED)
            .toArray());
  }

  @Override
  public RowSink into(RowSink next, Counts counts) {
    Row result = new Row(sources.length);
    Selection[] expressions = computed.toArray(new Selection[0]);
    return new Evaluating(step, next, counts) {
      @Override
      Row evaluate(Row row) {
        for (int field = 0, expression = 0; field < sources.length; field++) {
          if (sources[field] == COMPUTED) {
            expressions[expression++].evaluate(row, result, field);
          } else {
            result.set(field, row, sources[field]);
          }
        }
        return result;
      }
    };
  }
}
