package io.howdah.logical;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.type.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Puts the rows of each key in an order, and gives some or all of them. Among ties the least row
 * comes first: by the spelling of its columns in name order, nulls first.
 */
public final class RankNode extends PlanNode {
  private static final long serialVersionUID = 1L;

  /** Which rows it gives. */
  public enum Keep {
    /** The first of each key, and every row whose whole key is null. */
    FIRST,
    /** The first {@link RankNode#count} of each key. */
    TOP,
    /** All, in order. */
    ALL
  }

  /** One column of the order. Nulls come last. */
  public static final class SortKey implements Serializable {
    private static final long serialVersionUID = 1L;

    public final Column column;
    public final boolean descending;

    public SortKey(Column column, boolean descending) {
      this.column = column;
      this.descending = descending;
    }
  }

  public final Keep keep;
  public final long count;
  public final List<Column> keys;
  public final List<SortKey> order;

  public RankNode(
      StepLabel step,
      NodeInput input,
      Keep keep,
      long count,
      List<Column> keys,
      List<SortKey> order) {
    super(step, singletonList(input), input.node.output());
    this.keep = keep;
    this.count = count;
    this.keys = keys;
    this.order = order;
  }

  public List<Column> orderColumns() {
    return order.stream().map(key -> key.column).collect(toList());
  }

  @Override
  public boolean shuffles() {
    return true;
  }

  @Override
  public List<Column> uses() {
    return Stream.concat(keys.stream(), orderColumns().stream()).collect(toList());
  }

  /** Those after the last one that it gives could only choose between rows that look the same. */
  @Override
  public List<Column> tieBreakers() {
    List<Column> byName = new ArrayList<>(input(Feed.LEFT).node.output());
    byName.sort(Comparator.comparing(column -> Column.fold(column.name())));
    List<Column> others = Column.without(byName, keys);
    int last = Arrays.stream(Column.positions(output(), others)).max().orElse(-1);
    return others.subList(0, last + 1);
  }

  @Override
  public Map<Integer, Column> passage(int input) {
    return passing(keys);
  }

  @Override
  String describe() {
    return "Rank "
        + keep.name().toLowerCase(Locale.ROOT)
        + " by "
        + names(keys)
        + " order "
        + names(orderColumns());
  }
}
