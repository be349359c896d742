package io.howdah.logical;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonList;

import io.howdah.expression.tree.Expression;
import io.howdah.logical.RankNode.SortKey;
import io.howdah.type.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each left row with the nearest right one of its key. Both sides are sorted so that a left
 * row's matches are the right rows from its own place on, the nearest first.
 */
public final class AsOfNode extends PlanNode {
  private static final long serialVersionUID = 1L;

  /** What one side is matched by. */
  public static final class Side implements Serializable {
    private static final long serialVersionUID = 1L;

    private final List<Column> keys;
    private final SortKey time;

    public Side(List<Column> keys, SortKey time) {
      this.keys = keys;
      this.time = time;
    }
  }

  /** How rows match, beyond having equal keys. */
  public static final class Terms implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Inner or left. */
    public final JoinKind kind;

    /** Whether equal times are no match. */
    public final boolean strict;

    private final @Nullable Expression where;

    public Terms(JoinKind kind, boolean strict, @Nullable Expression where) {
      this.kind = kind;
      this.strict = strict;
      this.where = where;
    }
  }

  public final Terms terms;
  private final Side left;
  private final Side right;

  public AsOfNode(
      StepLabel step,
      List<NodeInput> inputs,
      List<Column> output,
      Side left,
      Side right,
      Terms terms) {
    super(step, inputs, output);
    this.left = left;
    this.right = right;
    this.terms = terms;
  }

  /** Only the right side has its ties broken. */
  public Ordering ordering(Feed feed) {
    Side side = feed == Feed.LEFT ? left : right;
    return new Ordering(
        input(feed),
        side.keys,
        singletonList(side.time),
        feed == Feed.LEFT ? emptyList() : tieBreakers(),
        Column.without(Column.among(showing(), input(feed).columns()), side.keys));
  }

  @Override
  public boolean shuffles() {
    return true;
  }

  @Override
  public List<Column> uses() {
    List<Column> used = new ArrayList<>(ordering(Feed.LEFT).sortedBy());
    used.addAll(ordering(Feed.RIGHT).sortedBy());
    evaluates().forEach(condition -> used.addAll(condition.columns()));
    return used;
  }

  @Override
  public List<Column> tieBreakers() {
    return Ordering.tieBreakers(input(Feed.RIGHT), right.keys, showing());
  }

  /** Without one of the right rows, another would be the nearest. */
  @Override
  public Map<Integer, Column> passage(int input) {
    NodeInput side = inputs().get(input);
    return side.feed == Feed.LEFT ? passing(side.columns()) : emptyMap();
  }

  @Override
  public List<Expression> evaluates() {
    return terms.where == null ? emptyList() : singletonList(terms.where);
  }

  @Override
  String describe() {
    return "Join "
        + terms.kind.name().toLowerCase(Locale.ROOT)
        + " on "
        + names(left.keys)
        + " as of "
        + left.time.column.name()
        + (terms.where == null ? "" : " where " + terms.where);
  }

  private List<Column> showing() {
    List<Column> columns = new ArrayList<>(output());
    evaluates().forEach(condition -> columns.addAll(condition.columns()));
    return columns;
  }
}
