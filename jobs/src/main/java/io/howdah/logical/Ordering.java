package io.howdah.logical;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.howdah.logical.RankNode.SortKey;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the rows of one input are sorted within each key, and which of their columns go with them.
 */
public final class Ordering {
  public final NodeInput input;
  public final List<Column> keys;
  public final List<SortKey> order;
  public final List<Column> tieBreakers;

  /** The tie-breakers, and then the other columns that are needed after the sort. */
  public final List<Column> carried;

  Ordering(
      NodeInput input,
      List<Column> keys,
      List<SortKey> order,
      List<Column> tieBreakers,
      List<Column> needed) {
    this.input = input;
    this.keys = keys;
    this.order = order;
    this.tieBreakers = tieBreakers;
    carried = new ArrayList<>(tieBreakers);
    carried.addAll(Column.without(needed, tieBreakers));
  }

  /**
   * The columns in name order, up to the last one that shows in the result. Those after it could
   * only choose between rows that look the same.
   */
  static List<Column> tieBreakers(NodeInput input, List<Column> keys, List<Column> showing) {
    List<Column> byName = new ArrayList<>(input.node.output());
    byName.sort(Comparator.comparing(column -> Column.fold(column.name())));
    List<Column> others = Column.without(byName, keys);
    int last = Arrays.stream(Column.positions(showing, others)).max().orElse(-1);
    return others.subList(0, last + 1);
  }

  public List<Column> orderColumns() {
    return order.stream().map(key -> key.column).collect(toList());
  }

  /** The columns that it sorts by, ties apart. */
  public List<Column> sortedBy() {
    return Stream.concat(keys.stream(), orderColumns().stream()).collect(toList());
  }

  /** For the same entries, of which those that tie are equal. */
  public Ordering withTies() {
    return new Ordering(input, keys, order, emptyList(), carried);
  }
}
