package io.howdah.operator.join;

import io.howdah.error.Hints;
import io.howdah.operator.Columns;
import io.howdah.operator.Feed;
import io.howdah.operator.Layout;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Schema;
import io.howdah.step.Join;
import io.howdah.step.JoinKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The columns of a join: the left's, then the right's without its keys. */
final class JoinColumns {
  private static final int NOT_OUTPUT = -1;

  private final Schema left;
  private final Schema right;
  private final int[] leftKeys;
  private final int[] rightKeys;
  private final int[] outputOfRight;
  private final Schema schema;

  JoinColumns(Join step, Schema left, Schema right) {
    this.left = left;
    this.right = right;
    leftKeys = left.positions(step.leftKeys());
    rightKeys = step.rightKeys().stream().mapToInt(key -> keyOnRight(key, right)).toArray();
    outputOfRight = new int[right.width()];
    Arrays.fill(outputOfRight, NOT_OUTPUT);
    Columns columns = new Columns(step);
    String fix = "Rename one with a select before the join.";
    leftColumns(step.joinKind()).forEach(column -> columns.add(column, fix));
    if (step.joinKind().pairsRows()) {
      for (int position : Layout.keyed(rightKeys, right.everyColumn()).valueColumns()) {
        Column column = right.column(position);
        outputOfRight[position] = columns.size();
        boolean clashes = left.find(column.name()) >= 0;
        columns.add(clashes ? column.named(step.with() + "_" + column.name().trim()) : column, fix);
      }
    }
    schema = columns.schema();
  }

  Schema schema() {
    return schema;
  }

  Schema schema(Feed side) {
    return side == Feed.LEFT ? left : right;
  }

  int[] keys(Feed side) {
    return side == Feed.LEFT ? leftKeys : rightKeys;
  }

  /** The columns of a side that are among the wanted ones of the output. */
  BitSet sources(Feed side, BitSet wanted) {
    if (side == Feed.LEFT) {
      return wanted.get(0, left.width());
    }
    BitSet sources = new BitSet();
    for (int position = 0; position < outputOfRight.length; position++) {
      sources.set(
          position, outputOfRight[position] != NOT_OUTPUT && wanted.get(outputOfRight[position]));
    }
    return sources;
  }

  /** Where in the output some columns of a side go, none of which is a key. */
  int[] targets(Feed side, int[] columns) {
    return side == Feed.LEFT
        ? columns
        : Arrays.stream(columns).map(column -> outputOfRight[column]).toArray();
  }

  private static int keyOnRight(Scalar key, Schema right) {
    int position = right.find(key.text());
    if (position < 0) {
      throw key.wrong(
          "There is no column "
              + Hints.quote(key.text())
              + " on the right of the join. "
              + Hints.choices(key.text(), right.names())
              + "\n  fix: if the sides name the key differently, write on: {LEFT: RIGHT}, or --on LEFT=RIGHT");
    }
    return position;
  }

  /** In a row that only the right side has, the left's key columns carry the right's key. */
  private List<Column> leftColumns(JoinKind kind) {
    List<Column> columns = new ArrayList<>(left.columns());
    for (int i = 0; kind.keepsUnmatchedRight() && i < leftKeys.length; i++) {
      columns.set(leftKeys[i], columns.get(leftKeys[i]).widenedFor(right.column(rightKeys[i])));
    }
    return columns;
  }
}
